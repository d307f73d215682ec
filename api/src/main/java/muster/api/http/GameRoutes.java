package muster.api.http;

import static muster.api.http.Policy.Work.COMMAND;
import static muster.api.http.Policy.Work.VIEW;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Header;
import io.micronaut.http.annotation.Post;
import java.io.IOException;
import java.util.List;
import muster.api.openapi.Gives;
import muster.api.openapi.Needs;
import muster.api.openapi.Operation;
import muster.api.openapi.Takes;
import muster.game.Command;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.infra.commands.Commands;
import muster.infra.commands.Preview;
import muster.infra.commands.RerunPreview;
import muster.infra.news.NewsReader;
import muster.infra.reads.LogFilter;
import muster.infra.reads.Reads;
import muster.infra.reads.Todo;
import muster.wire.ShownEntry;
import muster.wire.View;
import org.jspecify.annotations.Nullable;

/** Reading and commanding a game of either kind. */
@Controller(Routes.GAMES + "/{id}")
final class GameRoutes extends Routes {
    @Get
    @Policy(work = VIEW)
    @Operation(id = "view{Kind}", summary = "The view through one seat's eyes")
    @Gives("What the seat knows, and may do.")
    @Gives(status = 304, value = "The view that you hold is current.")
    HttpResponse<View<?>> view(
            Call call,
            @Doc("The entry after which to look. The default is the head, and only there are `actions` listed unasked.")
                    Query<Integer> at,
            @Doc(AS) Query<Seat> as,
            @Doc("The `ETag` of a view that you hold.") @Header("If-None-Match") @Nullable String ifNoneMatch,
            @Doc(
                            "In a campaign, in place of `at`: the moment when that year's first orders opened, or those of `round`.")
                    Query<Integer> year,
            @Doc(
                            "In a campaign, in place of `at`: the moment when that round's orders opened, in `year` or else the present one.")
                    Query<String> round,
            @Doc("Lists the `actions` that the seat had at that entry, as for writing a rerun's edits.")
                    Query<Boolean> actions) {
        Integer entry = services.reads.entry(call.caller(), call.game(), at.get(), year.get(), round.word());
        Reads.Viewed viewed = services.reads.view(call.caller(), call.game(), entry, as.get(), actions.or(false));
        return Replies.privately(Replies.unlessHeld(
                ifNoneMatch,
                viewed.version(),
                () -> HttpResponse.ok(viewed.view().get())));
    }

    @Post("/commands")
    @Needs(Needs.Right.PLAY)
    @Policy(work = COMMAND)
    @Operation(
            id = "command{Kind}",
            summary = "Send a command",
            about =
                    "A 200 means that the entry is on disk, with all that the server then did of itself. A refusal stores nothing.")
    @Takes(in = "campaign", example = "{\"type\": \"submit-orders\", \"orders\": []}")
    @Takes(in = "battle", example = "{\"type\": \"ready\"}")
    @Gives(
            value = "The new entry as its seat sees it, or a dry run's answer.",
            anyOf = {ShownEntry.class, Preview.class, RerunPreview.class})
    HttpResponse<?> command(
            Call call,
            Body<Command> command,
            @Doc("For a full umpire: the seat for which it is sent.") Query<Seat> as,
            @Doc("For `rewind`, `rerun`, `amend` and `correct-result`: say what would change, and store nothing.")
                    Query<Boolean> dryRun,
            @Doc(IdempotencyKeys.DOC) @Header(IdempotencyKeys.HEADER) @Nullable String idempotencyKey,
            @Doc("A view's `ETag`. The answer is 412 if the game has moved on since.") @Header("If-Match") @Nullable
                    String ifMatch) {
        String key = IdempotencyKeys.checked(idempotencyKey);
        CommandRequest request = new CommandRequest(
                services.commands,
                call.caller(),
                call.game(),
                () -> new Commands.Sent(command.json(), as.get(), key, ifMatch));
        return dryRun.or(false) ? request.preview() : request.send();
    }

    @Get("/log")
    @Operation(
            id = "read{Kind}Log",
            summary = "The log, oldest first",
            about =
                    "Filters work on what the seat may see. To page, pass `next` as `after`, or as `before` if you read backwards.")
    @Gives(value = "One page.", anyOf = LogPage.class)
    HttpResponse<?> log(
            Call call,
            @Doc("Only entries after this one.") Query<Integer> after,
            @Doc(LIMIT) Query<Integer> limit,
            @Doc(AS) Query<Seat> as,
            @Doc("A campaign's year, from 1.") Query<Integer> year,
            @Doc("One of the calendar's rounds, such as `spring`, with the entry in which it began.")
                    Query<String> round,
            @Doc("A battle's turn, with the entry in which it began. Set-up is 0.") Query<Integer> turn,
            @Doc("Whose entries.") Query<Seat> seat,
            @Doc(
                            "The type of one of its events, or of its command. Give several with commas between, for entries that have any.")
                    Query<List<String>> type,
            @Doc("Only entries before this one. The page is then the last of those that fit, still oldest first.")
                    Query<Integer> before)
            throws IOException {
        LogFilter filter = new LogFilter(year.get(), round.word(), turn.get(), seat.get(), type.or(List.of()));
        Reads.Span span = new Reads.Span(after.or(0), before.get(), pageSize(limit));
        return LogPage.reply(
                call, page -> services.reads.log(call.caller(), call.game(), span, as.get(), filter, page));
    }

    @Get("/rulings")
    @Operation(
            id = "read{Kind}Rulings",
            summary = "Rulings, 50 at a time",
            about =
                    "A view has the last 50. To read older ones, pass its `rulingsBefore` as `before`, and then each page's `next`.")
    @Gives("One page.")
    Rulings rulings(
            Call call, @Doc("Only rulings made before this entry.") Query<Integer> before, @Doc(AS) Query<Seat> as) {
        return new Rulings(services.reads.rulings(call.caller(), call.game(), before.get(), as.get()));
    }

    @Get("/news")
    @Operation(id = "read{Kind}News", summary = "What has happened that matters to the seat")
    @Gives("The news.")
    NewsReader.NewsPage news(
            Call call,
            @Doc("The last entry that the player has seen.") Query<Integer> after,
            @Doc(LIMIT) Query<Integer> limit,
            @Doc(AS) Query<Seat> as) {
        int seen = after.or(0);
        return services.news.read(call.caller(), call.game(), seen, pageSize(limit), as.get());
    }

    @Get("/todo")
    @Operation(
            id = "read{Kind}Todo",
            summary = "What waits for the seat",
            about = "A campaign's list includes what waits in its battles.")
    @Gives("The list.")
    Todo todo(Call call, @Doc("For a full umpire: the seat whose list it is.") Query<Seat> as) {
        return services.todo.todo(call.caller(), call.game(), as.get());
    }

    @Get("/diff")
    @Policy(work = VIEW)
    @Operation(id = "diff{Kind}", summary = "What changed between two entries")
    @Gives("The change, for programs and for people.")
    Reads.Diff diff(
            Call call,
            @Doc("The default is the entry before `to`.") Query<Integer> from,
            @Doc("The default is the head.") Query<Integer> to,
            @Doc(AS) Query<Seat> as) {
        return services.reads.diff(call.caller(), call.game(), from.get(), to.get(), as.get());
    }
}
