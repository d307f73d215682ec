package muster.infra.news;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.List;
import muster.game.Seat;
import muster.game.When;
import muster.infra.games.GameRef;
import muster.infra.logs.IndexedEntry;
import muster.infra.logs.IndexedEvent;
import muster.infra.store.History;
import muster.infra.store.Lineage;
import muster.infra.store.Store;

/** The entries that may be news in each block of a log, so that a reader pays only for those that are new. */
final class NewsCache {
    private static final int MOST_BYTES = 8 << 20;

    /**
     * An entry with the events that are news to some seat, or make news stale. Whether a rewind has voided it is judged
     * when it is read, since that may come later.
     *
     * @param greatest no seat finds any of them weightier
     */
    record Noted(int n, When when, boolean voidable, int greatest, List<IndexedEvent> events) {
        static Noted of(IndexedEntry entry) {
            List<IndexedEvent> events = entry.events().stream()
                    .filter(event -> event.greatestWeight() > 0
                            || !event.topics().closed().isEmpty())
                    .map(IndexedEvent::withoutSubjects)
                    .toList();
            int greatest =
                    events.stream().mapToInt(IndexedEvent::greatestWeight).max().orElse(0);
            // A rerun's last entry tells what it changed. A player who takes his own move back has undone nothing of
            // anyone else's.
            int most = entry.rerun() != null ? 0 : entry.takesBack() ? 1 : greatest;
            return new Noted(entry.n(), entry.when(), entry.voidable(), Math.min(most, greatest), events);
        }

        int weigh(IndexedEvent event, Seat seat) {
            return Math.min(greatest, event.weightFor(seat));
        }
    }

    private record Key(Lineage lineage, int block) {}

    /** The entries after {@code after}, through {@code last}. */
    private record Run(int after, int last, List<Noted> entries) {
        int bytes() {
            return 200
                    + entries.stream()
                            .flatMap(entry -> entry.events().stream())
                            .mapToInt(event -> 500 + 2 * event.summary().length())
                            .sum();
        }
    }

    private final Store store;
    private final Cache<Key, Run> runs;

    NewsCache(Store store) {
        this.store = store;
        runs = store.caches()
                .create(
                        Caffeine.newBuilder().maximumWeight(MOST_BYTES).weigher((Key key, Run run) -> run.bytes()),
                        (key, run) -> key.lineage().root());
    }

    /** Those after {@code after}, through {@code last}, which lie in one block, and perhaps more of it. Oldest first. */
    List<Noted> of(GameRef<?> game, int after, int last) {
        Key key = new Key(store.history().lineage(game), after / History.BLOCK);
        Run run = runs.getIfPresent(key);
        if (run == null || run.after() > after || run.last() < after) {
            run = new Run(after, after, List.of());
        }
        if (run.last() < last) {
            List<Noted> entries = new ArrayList<>(run.entries());
            store.index().run(game, run.last(), last, entry -> {
                Noted noted = Noted.of(entry);
                if (!noted.events().isEmpty()) {
                    entries.add(noted);
                }
            });
            run = new Run(run.after(), last, entries);
            runs.put(key, run);
        }
        return run.entries();
    }
}
