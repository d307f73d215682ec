package muster.infra.news;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import muster.campaign.state.Campaign;
import muster.game.Seat;
import muster.game.desk.Timeline;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.infra.games.GameRef;
import muster.infra.news.NewsEntry.NewsLine;
import muster.infra.seats.Caller;
import muster.infra.seats.GameAccess;
import muster.infra.store.History;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** What has happened that matters to a seat: entry by entry, or as those entries' lines by weight. */
public final class NewsReader {
    /** News reaches no further back than this, so that its cost has a bound. */
    private static final int MOST_ENTRIES = 1_000;

    private final Store store;
    private final ReadMarks marks;
    private final NewsCache cache;

    @Doc("One event, as news for this seat.")
    public record NewsItem(
            int entry,
            @Doc("The event's type.") String type,

            @Doc("From 1 to 4, which is what the seat must not miss.")
            int weight,

            @Range(max = Integer.MAX_VALUE) String summary) {}

    @Doc("What has happened that matters to this seat. Bookkeeping, voided play and stale news are left out.")
    public record NewsPage(
            @Doc("The weightiest first, and among equals the latest entry's.")
            List<NewsItem> items,

            @Doc("Pass it as `after` once the player has seen these.")
            int head,

            @Doc("True if `limit` or their length left some out, or `after` lay more than 1,000 entries back.")
            boolean truncated,

            @Doc("The last entry that has been marked as read, or 0.")
            int read) {}

    @Doc("The news entry by entry. A campaign's has what was reported, disputed and ruled in its battles too.")
    public record NewsByEntry(
            @Doc("Oldest first. If they don't all fit, the weightiest are kept, and among equals the latest.")
            List<NewsEntry> entries,

            @Doc("Pass it as `after` once the player has seen these.")
            String cursor,

            @Doc(
                    "True if `limit` or their length left some out, `after` lay more than 1,000 entries back, or a long campaign's battles are still being indexed.")
            boolean truncated,

            @Doc("The cursor that has been marked as read, or `0`.")
            String read) {}

    /** One seat's reading of the entries after {@code from}. */
    private record Reading<P>(GameAccess<P> access, GameAccess.Eyes eyes, int from) {}

    public NewsReader(Store store, ReadMarks marks) {
        this.marks = marks;
        this.store = store;
        this.cache = new NewsCache(store);
    }

    public <P> NewsPage read(Caller caller, GameRef<P> game, int after, int limit, @Nullable Seat as) {
        Reading<P> reading = reading(caller, game, after, as);
        Shortlist<NewsItem> items = new Shortlist<>(limit);
        newestFirst(reading, items::least, entry -> {
            for (NewsLine line : entry.lines()) {
                items.offer(
                        new NewsItem(entry.entry(), line.type(), line.weight(), line.summary()),
                        line.weight(),
                        line.summary().length());
            }
        });
        return new NewsPage(
                items.weightiestFirst(),
                reading.eyes().last(),
                items.leftOut() || reading.from() > after,
                marks.of(caller, game).entry());
    }

    /** @param seen null stands for what has been marked as read */
    public <P> NewsByEntry byEntry(
            Caller caller, GameRef<P> game, @Nullable NewsCursor seen, int limit, @Nullable Seat as) {
        NewsCursor mark = marks.of(caller, game);
        NewsCursor after = requireNonNullElse(seen, mark);
        Reading<P> reading = reading(caller, game, after.entry(), as);
        int last = reading.eyes().last();
        Deque<BattleNews.Found> inBattles = new ArrayDeque<>();
        // A game must open at once even while it is being indexed, so its battles' news then comes later.
        boolean unindexed = game.hasBattles()
                && store.index().farBehind(game, reading.access().game().head());
        if (game.hasBattles() && !unindexed) {
            Campaign campaign = (Campaign) reading.access().game().play();
            inBattles.addAll(new BattleNews(
                            store, game.campaign(), campaign, reading.eyes().sight())
                    .after(new NewsCursor(reading.from(), after.battle(), after.battleEntry()), last));
        }
        BattleNews.Found newest = inBattles.peek();
        String cursor = newest != null && newest.position().follows() == last
                ? newest.news().cursor()
                : after.entry() == last ? after.text() : String.valueOf(last);

        Shortlist<NewsEntry> entries = new Shortlist<>(limit);
        Consumer<NewsEntry> offer = entry -> entries.offer(entry, entry.weight(), entry.length());
        newestFirst(reading, entries::least, entry -> {
            while (!inBattles.isEmpty() && inBattles.element().position().follows() >= entry.entry()) {
                offer.accept(inBattles.remove().news());
            }
            offer.accept(entry);
        });
        inBattles.forEach(older -> offer.accept(older.news()));
        return new NewsByEntry(
                entries.oldestFirst(),
                cursor,
                unindexed || entries.leftOut() || reading.from() > after.entry(),
                mark.text());
    }

    private <P> Reading<P> reading(Caller caller, GameRef<P> game, int after, @Nullable Seat as) {
        GameAccess<P> access = GameAccess.of(store, caller, game);
        GameAccess.Eyes eyes = access.eyes(as, Math.min(after, access.game().head() - 1) + 1);
        return new Reading<>(access, eyes, Math.max(after, eyes.last() - MOST_ENTRIES));
    }

    /** The game's own entries. One that is lighter than {@code least} costs little, and isn't told. */
    private void newestFirst(Reading<?> reading, IntSupplier least, Consumer<NewsEntry> reader) {
        Timeline timeline = reading.access().game().desk().timeline();
        Seat seat = reading.eyes().sight().seat();
        Teller teller = new Teller(reading.eyes().sight());
        for (int last = reading.eyes().last(), start; last > reading.from(); last = start) {
            start = Math.max(reading.from(), (last - 1) / History.BLOCK * History.BLOCK);
            List<NewsCache.Noted> block = cache.of(reading.access().ref(), start, last);
            for (int i = block.size() - 1; i >= 0 && block.get(i).n() > start; i--) {
                NewsCache.Noted entry = block.get(i);
                if (entry.n() > last
                        || (entry.voidable() && timeline.cutBy(entry.n()).isPresent())) {
                    continue;
                }
                if (entry.greatest() < least.getAsInt()) {
                    teller.pass(entry.events());
                    continue;
                }
                List<NewsLine> lines = teller.tell(entry.events(), event -> entry.weigh(event, seat), least.getAsInt());
                if (!lines.isEmpty()) {
                    reader.accept(new NewsEntry(
                            entry.n(),
                            null,
                            null,
                            entry.when(),
                            lines.get(0).weight(),
                            lines,
                            String.valueOf(entry.n())));
                }
            }
        }
    }
}
