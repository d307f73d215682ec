package muster.api.http;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Put;
import muster.api.openapi.Gives;
import muster.api.openapi.Needs;
import muster.api.openapi.Operation;
import muster.api.openapi.Takes;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.infra.news.NewsCursor;
import muster.infra.news.NewsReader;
import muster.infra.news.ReadMarks;

/** What has happened to a seat, in a game of either kind. */
@Controller(Routes.GAMES + "/{id}")
final class NewsRoutes extends Routes {

    @Get("/news/entries")
    @Operation(
            id = "read{Kind}NewsByEntry",
            summary = "The seat's news, entry by entry",
            about = "Each entry is told whole, with its outcome first, and the entries are in the order of time.")
    @Gives("The news.")
    NewsReader.NewsByEntry byEntry(
            Call call,
            @Doc(
                            "The `cursor` of the news that the player has seen, or an entry's number. `read` stands for what has been marked as read.")
                    Query<String> after,
            @Doc("How many entries. " + LIMIT) Query<Integer> limit,
            @Doc(AS) Query<Seat> as) {
        NewsCursor seen = after.or("0").equals("read") ? null : NewsCursor.parse("after", after.or("0"));
        return services.news.byEntry(call.caller(), call.game(), seen, pageSize(limit), as.get());
    }

    @Put("/read")
    @Needs(Needs.Right.PLAY)
    @Policy(work = Policy.Work.READ)
    @Operation(
            id = "mark{Kind}Read",
            summary = "Mark the news as read",
            about =
                    "The mark is kept for the seat, or for the key, on all its devices. It never goes back to an earlier entry. The news gives it as `read`.")
    @Takes(example = "{\"entry\": 1}")
    @Gives(status = 204, value = "It is kept.")
    void markRead(Call call, Body<ReadMarks.ReadMark> mark) {
        services.readMarks.put(call.caller(), call.game(), mark.get());
    }
}
