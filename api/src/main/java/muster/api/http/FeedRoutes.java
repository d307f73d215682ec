package muster.api.http;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import muster.api.openapi.Gives;
import muster.api.openapi.Operation;
import muster.game.form.Doc;
import muster.infra.feed.FeedPage;
import muster.infra.feed.GameFeed;
import muster.infra.seats.GameAccess;

/** What a game of either kind has to publish. */
@Controller(Routes.GAMES + "/{id}")
final class FeedRoutes extends Routes {

    @Get("/feed")
    @Operation(
            id = "read{Kind}Feed",
            summary = "What there is to publish, in the order of time",
            about = "It holds only what a spectator may know, and is the same for every seat.")
    @Gives("A page of the feed.")
    FeedPage feed(
            Call call,
            @Doc("The `next` of the last page, or an item's `id`.") Query<String> after,
            @Doc(LIMIT) Query<Integer> limit) {
        GameAccess.of(services.store, call.caller(), call.game());
        return new GameFeed(services.store).after(call.game(), after.get(), pageSize(limit));
    }
}
