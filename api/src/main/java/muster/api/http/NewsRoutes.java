package muster.api.http;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import muster.api.openapi.Gives;
import muster.api.openapi.Operation;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.infra.news.NewsCursor;
import muster.infra.news.NewsReader;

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
            @Doc("The `cursor` of the news that the player has seen, or an entry's number.") Query<String> after,
            @Doc("How many entries. " + LIMIT) Query<Integer> limit,
            @Doc(AS) Query<Seat> as) {
        NewsCursor seen = NewsCursor.parse(after.or("0"));
        return services.news.byEntry(call.caller(), call.game(), seen, pageSize(limit), as.get());
    }
}
