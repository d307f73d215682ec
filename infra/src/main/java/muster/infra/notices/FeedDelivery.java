package muster.infra.notices;

import java.time.Instant;
import muster.game.form.Doc;
import muster.infra.feed.FeedItem;
import muster.wire.Reply;
import muster.wire.ShapeOf;

/** One item of a feed, as a {@code json} webhook gets it. */
@Reply
public record FeedDelivery(
        @Doc("Always `feed`.") String type,
        @Doc("When it fell due.") @ShapeOf(String.class) Instant timestamp,
        @Doc("Only what a spectator may know.") Data data) {

    @Reply(inline = true)
    record Data(
            @Doc("`campaign` or `battle`.") String kind,
            @Doc("Its id.") String game,
            @Doc("Its name.") String name,

            @Doc("Opens the game in the console. It holds no token.")
            String link,

            FeedItem item) {}
}
