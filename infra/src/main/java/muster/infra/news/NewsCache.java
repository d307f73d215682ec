package muster.infra.news;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import muster.game.Seat;
import muster.infra.games.GameRef;
import muster.infra.logs.IndexedEvent;
import muster.infra.store.History;
import muster.infra.store.Lineage;
import muster.infra.store.Store;

/** The events that may be news in each block of a log, so that a reader pays only for the entries that are new. */
final class NewsCache {
    private static final int MOST_BYTES = 8 << 20;

    /** Whether a rewind has voided it is judged when it is read, since that may come later. */
    record Item(int entry, IndexedEvent event, boolean voidable, boolean takesBack) {
        int weightFor(Seat seat) {
            // A player who takes his own move back has undone nothing of anyone else's.
            return Math.min(takesBack ? 1 : Integer.MAX_VALUE, event.weightFor(seat));
        }
    }

    private record Key(Lineage lineage, int block) {}

    /** The news of the entries after {@code after}, through {@code last}. */
    private record Run(int after, int last, List<Item> items) {
        int bytes() {
            return 200
                    + items.stream()
                            .mapToInt(item -> 400 + 2 * item.event().summary().length())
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

    /** Those of the entries after {@code after}, through {@code last}, which lie in one block, whoever may see them. */
    Stream<Item> of(GameRef<?> game, int after, int last) {
        Key key = new Key(store.history().lineage(game), after / History.BLOCK);
        Run run = runs.getIfPresent(key);
        if (run == null || run.after() > after || run.last() < after) {
            run = new Run(after, after, List.of());
        }
        if (run.last() < last) {
            List<Item> items = new ArrayList<>(run.items());
            store.index().run(game, run.last(), last, entry -> {
                for (IndexedEvent event : entry.events()) {
                    if (entry.rerun() == null && event.greatestWeight() > 0) {
                        items.add(new Item(entry.n(), event.withoutSubjects(), entry.voidable(), entry.takesBack()));
                    }
                }
            });
            run = new Run(run.after(), last, items);
            runs.put(key, run);
        }
        return run.items().stream().filter(item -> item.entry() > after && item.entry() <= last);
    }
}
