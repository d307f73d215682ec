package muster.infra.feed;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import muster.game.Refusal;
import muster.game.Seat;
import muster.infra.games.GameRef;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/**
 * The feeds of a store's games. It asks for no token, since a feed is the same for all who may know of its game. It
 * searches the index, so it must not be used inside a write transaction.
 */
public record GameFeed(Store store) {
    /** A page ends with the item that takes its texts past this many characters, which 100 items can't reach. */
    private static final int MOST_LENGTH = 500_000;

    /** With no cursor, from the start. */
    public FeedPage after(GameRef<?> game, @Nullable String cursor, int limit) {
        FeedCursor from = cursor == null ? FeedCursor.START : FeedCursor.parse(cursor);
        List<FeedItem> items = new ArrayList<>();
        if (shown(game)) {
            FeedReading reading = new FeedReading(store.index(), game);
            if (from.entry() > reading.head()) {
                throw Refusal.badParameter("'after' is '" + cursor + "', which lies beyond this feed's end. It comes"
                        + " from another game, or this one was restored from a backup.");
            }
            AtomicInteger length = new AtomicInteger();
            reading.after(from, item -> {
                items.add(item);
                return items.size() < limit && length.addAndGet(item.text().length()) < MOST_LENGTH;
            });
        }
        return page(items, from);
    }

    /** The last so many items, oldest first. */
    public FeedPage newest(GameRef<?> game, int limit) {
        Deque<FeedItem> items = new ArrayDeque<>();
        if (shown(game)) {
            FeedReading reading = new FeedReading(store.index(), game);
            reading.after(reading.beforeNewest(limit), item -> {
                if (items.size() == limit) {
                    items.remove();
                }
                return items.add(item);
            });
        }
        return page(List.copyOf(items), FeedCursor.START);
    }

    /** The cursor after which only what is still to come will follow. */
    public String end(GameRef<?> game) {
        return newest(game, 1).next();
    }

    /** The game's name, as a spectator may know it. */
    public <P> String title(GameRef<P> game) {
        P play = store.history().head(game).play();
        return shown(game) ? game.kind().title(play) : game.publicTitle(play);
    }

    /** A battle that fog hides has nothing to publish yet, even for those who fight it. */
    private boolean shown(GameRef<?> game) {
        return game.shownTo(Seat.SPECTATOR, store.history());
    }

    private static FeedPage page(List<FeedItem> items, FeedCursor from) {
        return new FeedPage(
                items,
                items.isEmpty() ? from.text() : items.get(items.size() - 1).id());
    }
}
