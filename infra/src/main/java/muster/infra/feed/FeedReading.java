package muster.infra.feed;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import muster.game.form.Frozen;
import muster.infra.bulletins.Bulletins;
import muster.infra.bulletins.Opening;
import muster.infra.games.GameRef;
import muster.infra.logs.IndexedEntry;
import muster.infra.logs.Search;
import muster.infra.store.LogIndex;
import org.jspecify.annotations.Nullable;

/** One game's feed, as far as the head that its log had when the reading began. It serves one request. */
final class FeedReading {
    private final LogIndex index;
    private final GameRef<?> ref;
    private final int head;

    /** A battle has none. */
    private final @Nullable YearOpenings openings;

    FeedReading(LogIndex index, GameRef<?> ref) {
        this.index = index;
        this.ref = ref;
        openings = ref.hasBattles() ? new YearOpenings(index, ref.campaign()) : null;
        head = openings == null ? index.head(ref).head() : openings.head().head();
    }

    int head() {
        return head;
    }

    /** Gives the reader the items after a cursor, for as long as it says to go on. */
    void after(FeedCursor cursor, Predicate<FeedItem> reader) {
        AtomicReference<FeedCursor> place = new AtomicReference<>(FeedCursor.START);
        Search search = Search.withBattles(ref).inFeed().from(new Search.EntryRef(ref, Math.max(1, cursor.entry())));
        index.search(search, entry -> {
            int at = placeOf(entry);
            return at <= head
                    && published(entry, at).stream().allMatch(one -> {
                        FeedCursor next = requireNonNull(place.get()).next(at);
                        place.set(next);
                        return !next.follows(cursor) || reader.test(one.item(next, entry.time(), ref.id()));
                    });
        });
    }

    /** A cursor that at least so many items follow, or all that there are. */
    FeedCursor beforeNewest(int count) {
        AtomicInteger wanted = new AtomicInteger(count);
        AtomicInteger first = new AtomicInteger(head);
        index.search(Search.withBattles(ref).inFeed().newestFirst(), entry -> {
            int at = placeOf(entry);
            if (at <= head) {
                first.set(at);
                wanted.addAndGet(-published(entry, at).size());
            }
            return wanted.get() > 0;
        });
        return new FeedCursor(first.get(), 0);
    }

    /** The game's own entry that this is, or that came last before it. */
    private int placeOf(IndexedEntry entry) {
        return openings == null || entry.battle() == null ? entry.n() : openings.follows(entry);
    }

    private List<Published> published(IndexedEntry entry, int at) {
        Bulletins bulletins = requireNonNull(entry.bulletins());
        if (openings != null && entry.battle() != null) {
            return openings.shown(entry, at)
                    ? Published.all(bulletins.forCampaign(), entry.battle(), false)
                    : List.of();
        }
        Opening opening = bulletins.opening();
        if (openings == null || opening == null) {
            return entry.takesBack() && !publishedAnything(at - 1)
                    ? List.of()
                    : Published.all(bulletins.told(), null, false);
        }
        if (bulletins.replayed() && openings.again(at, opening)) {
            return List.of();
        }
        return Frozen.concat(openings.revealed(at, opening), Published.all(bulletins.told(), null, false));
    }

    /** A move that is taken back needs a correction only if it was published. */
    private boolean publishedAnything(int entry) {
        AtomicBoolean found = new AtomicBoolean();
        Search.EntryRef only = new Search.EntryRef(ref, entry);
        index.search(Search.in(ref).inFeed().from(only).through(only), any -> found.getAndSet(true));
        return found.get();
    }
}
