package muster.api.http;

import static muster.api.http.Policy.Who.HOST;
import static muster.api.http.Policy.Work.ARCHIVE;
import static muster.api.http.Policy.Work.READ;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Delete;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.api.openapi.Gives;
import muster.api.openapi.Operation;
import muster.api.openapi.Takes;
import muster.battle.setup.BattleSetup;
import muster.campaign.setup.CampaignSetup;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.infra.commands.GameCreator;
import muster.infra.games.GameRef;
import muster.infra.host.HostsList;
import muster.wire.ReadApart;
import muster.wire.Reply;
import org.jspecify.annotations.Nullable;

/** What the host does with games of either kind. */
@Controller
@Policy(who = HOST)
final class HostRoutes extends Routes {
    private static final String SCENARIO = "A bundled set-up's id. Any field beside it replaces that field.";

    record CampaignFromScenario(
            @Doc(SCENARIO) @ReadApart String scenario,
            @JsonUnwrapped @Nullable CampaignSetup setup) {}

    record BattleFromScenario(
            @Doc(SCENARIO) @ReadApart String scenario,
            @JsonUnwrapped @Nullable BattleSetup setup) {}

    @Reply
    record Created(
            @Doc("The game's id.") String id,
            @Doc("`campaign` or `battle`.") String kind,

            @Doc("By seat: each side or country, `umpire` and `spectator`.")
            Map<Seat, String> tokens,

            @Doc("By seat, with the token in the fragment.") Map<Seat, String> links,
            @Doc("What is legal, but likely a slip.") List<String> warnings) {}

    @Reply
    record Checked(@Doc("What is legal, but likely a slip.") List<String> warnings) {}

    @Post(GAMES)
    @Policy(who = HOST, work = READ)
    @Operation(
            id = "create{Kind}",
            summary = "Create a {kind}",
            about =
                    "With the host key. A faulty set-up is refused with all its faults. The tokens are told only this once.")
    @Takes(
            in = "campaign",
            anyOf = {CampaignSetup.class, CampaignFromScenario.class},
            example = "{\"scenario\": \"punic-war\"}")
    @Takes(
            in = "battle",
            anyOf = {BattleSetup.class, BattleFromScenario.class},
            example = "{\"scenario\": \"neerwinden\"}")
    @Gives(status = 201, value = "The game, and a token for each seat.")
    HttpResponse<Created> create(Call call) {
        return created(call, services.creator.create(call.clerk(), call.json()));
    }

    @Post("/v1/checks/{games:campaigns|battles}")
    @Policy(who = HOST, work = READ)
    @Operation(
            id = "check{Kind}Setup",
            summary = "Check a {kind}'s set-up",
            about = "With the host key. It is refused as creating it would be, and nothing is stored.")
    @Takes(
            in = "campaign",
            anyOf = {CampaignSetup.class, CampaignFromScenario.class},
            example = "{\"scenario\": \"punic-war\"}")
    @Takes(
            in = "battle",
            anyOf = {BattleSetup.class, BattleFromScenario.class},
            example = "{\"scenario\": \"neerwinden\"}")
    @Gives("It has no fault.")
    Checked check(Call call) {
        return new Checked(services.creator.check(call.clerk(), call.json()));
    }

    @Post("/v1/imports")
    @Policy(who = HOST, work = ARCHIVE, body = Policy.BodyLimit.ARCHIVE)
    @Operation(
            id = "importArchive",
            summary = "Import an archive",
            about =
                    "With the host key. It is verified first, and is all or nothing. It gets a new id and new tokens, and if it still runs a fresh seed.")
    @Takes(types = ArchiveRoutes.JSON_LINES)
    @Gives(status = 201, value = "The new game.")
    HttpResponse<Created> importArchive(Call call) throws IOException {
        return created(call, services.archives.importFrom(call.body().file()));
    }

    private HttpResponse<Created> created(Call call, GameCreator.Founded founded) {
        GameRef<?> game = founded.game();
        Map<Seat, String> links = new LinkedHashMap<>(founded.tokens());
        links.replaceAll((seat, token) -> settings.link(call.request(), game, seat, token));
        return HttpResponse.ok(new Created(game.id(), game.kind().name(), founded.tokens(), links, founded.warnings()))
                .header(HttpHeaders.LOCATION, "/v1/" + game.kind().name() + "s/" + game.id());
    }

    @Get(GAMES)
    @Operation(id = "list{Kind}s", summary = "The host's list, newest first")
    @Gives("One page.")
    HostsList.GameList list(
            Call call,
            @Doc("The `next` of the page before.") Query<String> after,
            @Doc(LIMIT) Query<Integer> limit,
            @Doc("Only the games at this stage.") Query<String> stage,
            @Doc("The deleted games, in place of the others.") Query<Boolean> deleted) {
        return services.list.page(
                call.clerk(), after.get(), pageSize(limit), stage.oneOf(HostsList.STAGES), deleted.or(false));
    }

    @Delete(GAMES + "/{id}")
    @Operation(
            id = "delete{Kind}",
            summary = "Put a {kind} away",
            about =
                    "With the host key. It leaves the list, its deadlines and notices stop, and its tokens get 410. Nothing is erased.")
    @Gives(status = 204, value = "It is deleted.")
    void delete(Call call) {
        services.list.delete(call.game());
    }

    @Post(GAMES + "/{id}/restore")
    @Operation(
            id = "restore{Kind}",
            summary = "Bring a deleted {kind} back",
            about = "With the host key. Its deadline starts afresh.")
    @Gives(status = 204, value = "It is back.")
    void restore(Call call) {
        services.list.restore(call.game());
    }
}
