package muster.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static muster.api.http.Policy.Work.VIEW;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.api.openapi.Gives;
import muster.api.openapi.Operation;
import muster.campaign.play.gazette.Gazette;
import muster.campaign.state.time.Round;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.infra.TempFile;
import muster.infra.games.GameRef;
import muster.infra.gazette.GazetteFormats;
import muster.infra.gazette.Gazettes;

/** The gazette, and the players' reports on a battle. */
@Controller("/v1")
@Policy(work = VIEW)
final class GazetteRoutes extends Routes {
    private static final String MARKDOWN = "text/markdown";
    private static final Map<String, String> FORMATS =
            Map.of("json", MediaType.APPLICATION_JSON, "markdown", MARKDOWN, "html", MediaType.TEXT_HTML);
    private static final String POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; sandbox";

    @Get("/campaigns/{id}/gazette")
    @Operation(
            id = "readGazette",
            summary = "A year or a round, told as a short account",
            about =
                    "Markdown for `Accept: text/markdown`, and a page that holds its own pictures for `Accept: text/html`. Under fog it tells what the seat knows, and everything once the year has ended.")
    @Gives(
            value = "The gazette.",
            anyOf = Gazette.class,
            types = {MediaType.APPLICATION_JSON, MARKDOWN, MediaType.TEXT_HTML})
    HttpResponse<?> gazette(
            Call call,
            @Doc("From 1. The default is the latest year in which a round has been carried out.") Query<Integer> year,
            @Doc("One of that year's rounds. The default is the whole year.") Query<String> round,
            @Doc(AS_BY_UMPIRE) Query<Seat> as,
            @Doc("`json`, `markdown` or `html`, in place of `Accept`.") Query<String> format)
            throws IOException {
        String asked = format.oneOf(List.of("json", "markdown", "html"));
        String type = asked == null
                ? Replies.preferred(call.request(), MediaType.APPLICATION_JSON, MARKDOWN, MediaType.TEXT_HTML)
                : requireNonNull(FORMATS.get(asked));
        Gazette gazette = services.gazettes.read(
                reader(call, as),
                call.campaign(),
                year.get(),
                Optional.ofNullable(round.word()).map(Round::new).orElse(null));
        return switch (type) {
            case MARKDOWN ->
                Replies.privately(HttpResponse.ok(GazetteFormats.markdown(
                                        gazette,
                                        "/v1/campaigns/" + call.campaign().id())
                                .getBytes(UTF_8)))
                        .contentType(MARKDOWN + "; charset=utf-8");
            case MediaType.TEXT_HTML -> page(gazette);
            default -> HttpResponse.ok(gazette);
        };
    }

    private HttpResponse<?> page(Gazette gazette) throws IOException {
        try (TempFile file = new TempFile()) {
            try (Writer out = new OutputStreamWriter(file.output(), UTF_8)) {
                GazetteFormats.html(gazette, services.pictureStore, out);
            }
            return Replies.file(file, new MediaType("text/html; charset=utf-8"))
                    .header("Content-Security-Policy", POLICY);
        }
    }

    @Get("/battles/{id}/reports")
    @Operation(
            id = "readBattleReports",
            summary = "The players' accounts of a battle",
            about = "A seat files its own with the command `file-report`.")
    @Gives("The reports.")
    Gazettes.BattleReportList reports(Call call) {
        return services.gazettes.reports(call.caller(), GameRef.parse(GameRef.BATTLES, call.path("id")));
    }
}
