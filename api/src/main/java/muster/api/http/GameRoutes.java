package muster.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Delete;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Produces;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Pattern;
import muster.game.Refusal;
import muster.game.form.Words;
import muster.infra.commands.Commands;
import muster.infra.commands.GameCreator;
import muster.infra.games.GameRef;
import muster.infra.host.HostsList;
import muster.infra.reads.Briefings;
import muster.infra.reads.ETags;
import muster.infra.reads.LogFilter;
import muster.infra.reads.Reads;

/** Making, reading and commanding games of either kind. */
@Controller("/v1/{games:campaigns|battles}")
@Consumes(MediaType.ALL)
@Produces(MediaType.ALL)
final class GameRoutes {

    private static final Pattern KEY = Pattern.compile("[ -~]{1,255}");

    private final GameCreator creator;
    private final HostsList list;
    private final Reads reads;
    private final Commands commands;
    private final Briefings briefings;
    private final Settings settings;

    GameRoutes(
            GameCreator creator,
            HostsList list,
            Reads reads,
            Commands commands,
            Briefings briefings,
            Settings settings) {
        this.creator = creator;
        this.list = list;
        this.reads = reads;
        this.commands = commands;
        this.briefings = briefings;
        this.settings = settings;
    }

    @Post
    @Policy(who = Policy.Who.HOST, work = Policy.Work.READ, body = Policy.BodyLimit.USUAL)
    HttpResponse<?> create(Call call) {
        return Replies.founded(settings.base(call.request()), creator.create(call.clerk(), call.json()));
    }

    @Get
    @Policy(who = Policy.Who.HOST)
    HttpResponse<?> list(Call call) {
        Query query = call.query();
        return Replies.record(list.page(
                call.clerk(),
                query.text("after"),
                query.limit(),
                query.word("stage", HostsList.STAGES),
                query.flag("deleted")));
    }

    @Delete("/{id}")
    @Policy(who = Policy.Who.HOST)
    HttpResponse<?> delete(Call call) {
        list.delete(call.game());
        return HttpResponse.noContent();
    }

    @Post("/{id}/restore")
    @Policy(who = Policy.Who.HOST)
    HttpResponse<?> restore(Call call) {
        list.restore(call.game());
        return HttpResponse.noContent();
    }

    @Get("/{id}")
    @Policy(work = Policy.Work.VIEW)
    HttpResponse<?> view(Call call) {
        Query query = call.query();
        Reads.Viewed viewed = reads.view(call.caller(), call.game(), query.number("at"), query.seat("as"));
        MutableHttpResponse<?> reply = ETags.held(call.header(HttpHeaders.IF_NONE_MATCH), viewed.version())
                ? Replies.privately(HttpResponse.notModified())
                : Replies.json(viewed.view().get());
        return reply.header(HttpHeaders.ETAG, viewed.version());
    }

    @Post("/{id}/commands")
    @Policy(work = Policy.Work.COMMAND, body = Policy.BodyLimit.USUAL)
    HttpResponse<?> command(Call call) {
        Query query = call.query();
        String key = call.header("Idempotency-Key");
        if (key != null && !KEY.matcher(key).matches()) {
            throw Refusal.badParameter("An Idempotency-Key has from 1 to 255 ASCII characters.");
        }
        GameRef<?> game = call.game();
        Commands.Sent sent = new Commands.Sent(call.json(), query.seat("as"), key, call.header(HttpHeaders.IF_MATCH));
        return query.flag("dryRun")
                ? Replies.json(commands.preview(call.caller(), game, sent))
                : Replies.json(commands.send(call.caller(), game, sent).getBytes(UTF_8));
    }

    @Get("/{id}/log")
    HttpResponse<?> log(Call call) throws IOException {
        Query query = call.query();
        LogFilter filter = new LogFilter(
                query.number("year"),
                Optional.ofNullable(query.text("round")).map(Words::fold).orElse(null),
                query.number("turn"),
                query.seat("seat"),
                query.texts("type"));
        Reads.Span span =
                new Reads.Span(requireNonNullElse(query.number("after"), 0), query.number("before"), query.limit());
        try (LogPage page = new LogPage()) {
            return page.reply(reads.log(call.caller(), call.game(), span, query.seat("as"), filter, entry -> {
                page.add(entry);
                return true;
            }));
        }
    }

    @Get("/{id}/rulings")
    HttpResponse<?> rulings(Call call) {
        Query query = call.query();
        return Replies.record(reads.rulings(call.caller(), call.game(), query.number("before"), query.seat("as")));
    }

    @Get("/{id}/news")
    HttpResponse<?> news(Call call) {
        Query query = call.query();
        int after = requireNonNullElse(query.number("after"), 0);
        return Replies.record(briefings.news(call.caller(), call.game(), after, query.limit(), query.seat("as")));
    }

    @Get("/{id}/todo")
    HttpResponse<?> todo(Call call) {
        return Replies.json(
                briefings.todo(call.caller(), call.game(), call.query().seat("as")));
    }

    @Get("/{id}/diff")
    @Policy(work = Policy.Work.VIEW)
    HttpResponse<?> diff(Call call) {
        Query query = call.query();
        return Replies.json(
                reads.diff(call.caller(), call.game(), query.number("from"), query.number("to"), query.seat("as")));
    }
}
