package muster.api.http;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import muster.api.openapi.Gives;
import muster.api.openapi.Operation;
import muster.game.form.Doc;
import muster.infra.feed.AtomFeed;
import muster.infra.feed.FeedPage;
import muster.infra.feed.GameFeed;
import muster.infra.seats.GameAccess;

/** What a game of either kind has to publish. */
@Controller(Routes.GAMES + "/{id}")
final class FeedRoutes extends Routes {
    private static final int NEWEST = 100;

    @Get("/feed")
    @Operation(
            id = "read{Kind}Feed",
            summary = "What there is to publish, in the order of time",
            about =
                    "It holds only what a spectator may know, and is the same for every seat. It only grows, so following `next` gives each item once.")
    @Gives("A page of the feed.")
    FeedPage feed(
            Call call,
            @Doc("The `next` of the last page, or an item's `id`. Without it, the feed is read from its start.")
                    Query<String> after,
            @Doc(LIMIT) Query<Integer> limit) {
        return admitted(call).after(call.game(), after.get(), pageSize(limit));
    }

    @Get("/feed.atom")
    @Policy(tokenInUrl = true)
    @Operation(id = "read{Kind}FeedAsAtom", summary = "The feed's newest 100 items, for a feed reader")
    @Gives(value = "An Atom document.", types = AtomFeed.TYPE)
    HttpResponse<?> atom(
            Call call,
            @Doc("A read-only key to the spectator's seat, for a reader that can send no header.")
                    Query<String> token) {
        GameFeed feed = admitted(call);
        AtomFeed atom = new AtomFeed(call.game(), feed.title(call.game()), settings.base(call.request()));
        return Replies.privately(
                        HttpResponse.ok(atom.of(feed.newest(call.game(), NEWEST).items())))
                .contentType(AtomFeed.TYPE + "; charset=utf-8")
                // A browser that opens this address must not pass its token on.
                .header("Referrer-Policy", "no-referrer");
    }

    private GameFeed admitted(Call call) {
        GameAccess.of(services.store, call.caller(), call.game());
        return new GameFeed(services.store);
    }
}
