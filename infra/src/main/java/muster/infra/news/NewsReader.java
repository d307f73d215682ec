package muster.infra.news;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import muster.game.Seat;
import muster.game.desk.Timeline;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.infra.games.GameRef;
import muster.infra.seats.Caller;
import muster.infra.seats.GameAccess;
import muster.infra.store.History;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** What has happened that matters to a seat. */
public final class NewsReader {
    /** News reaches no further back than this, so that its cost has a bound. */
    private static final int MOST_ENTRIES = 1_000;

    /** A page ends with the item that takes its summaries past this many characters. */
    private static final int MOST_LENGTH = 500_000;

    private static final Comparator<NewsItem> WEIGHTIEST_FIRST = Comparator.comparingInt(NewsItem::weight)
            .thenComparingInt(NewsItem::entry)
            .reversed();

    private final Store store;

    private final NewsCache cache;

    @Doc("One event, as news for this seat.")
    public record NewsItem(
            int entry,
            @Doc("The event's type.") String type,

            @Doc("From 1 to 4, which is what the seat must not miss.")
            int weight,

            @Range(max = Integer.MAX_VALUE) String summary) {}

    @Doc("What has happened that matters to this seat. Bookkeeping and voided play are left out.")
    public record NewsPage(
            @Doc("The weightiest first, and among equals the latest entry's.")
            List<NewsItem> items,

            @Doc("Pass it as `after` once the player has seen these.")
            int head,

            @Doc("True if `limit` or their length left some out, or `after` lay more than 1,000 entries back.")
            boolean truncated) {}

    public NewsReader(Store store) {
        this.store = store;

        this.cache = new NewsCache(store);
    }

    public <P> NewsPage read(Caller caller, GameRef<P> game, int after, int limit, @Nullable Seat as) {
        GameAccess<P> access = GameAccess.of(store, caller, game);
        GameAccess.Eyes eyes = access.eyes(as, Math.min(after, access.game().head() - 1) + 1);

        Timeline timeline = access.game().desk().timeline();
        Seat seat = eyes.sight().seat();
        int from = Math.max(after, eyes.last() - MOST_ENTRIES);
        List<NewsItem> items = new ArrayList<>();
        boolean truncated = from > after;
        // From the newest block back, keeping only what can still be on the page.
        for (int last = eyes.last(), start; last > from; last = start) {
            start = Math.max(from, (last - 1) / History.BLOCK * History.BLOCK);
            int least =
                    truncated && items.size() == limit ? items.get(limit - 1).weight() + 1 : 1;
            cache.of(game, start, last)
                    .filter(item ->
                            item.weightFor(seat) >= least && item.event().shownTo(eyes.sight()))
                    .filter(item ->
                            !item.voidable() || timeline.cutBy(item.entry()).isEmpty())
                    .forEach(item -> items.add(new NewsItem(
                            item.entry(),
                            item.event().type(),
                            item.weightFor(seat),
                            item.event().summary())));
            items.sort(WEIGHTIEST_FIRST);
            truncated |= trim(items, limit);
        }
        return new NewsPage(items, eyes.last(), truncated);
    }

    /** Drops what doesn't fit on a page, and says whether there was any. */
    private static boolean trim(List<NewsItem> items, int limit) {
        int fit = 0;
        for (int length = 0; fit < Math.min(limit, items.size()) && length < MOST_LENGTH; fit++) {
            length += items.get(fit).summary().length();
        }
        boolean more = fit < items.size();
        items.subList(fit, items.size()).clear();
        return more;
    }
}
