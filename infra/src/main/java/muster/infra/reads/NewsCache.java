package muster.infra.reads;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import muster.game.Sight;
import muster.infra.seats.GameAccess;
import muster.infra.store.History;
import muster.infra.store.Lineage;
import muster.infra.store.Store;
import muster.wire.Presenter;
import muster.wire.ShownEvent;

/** The news in each block of a log, as one pair of eyes sees it, so that a reader pays only for the entries that are new. */
final class NewsCache {

    private static final int MOST_BYTES = 8 << 20;

    /** Whether a rewind has voided it is judged when it is read, since that may come later. */
    record Item(Briefings.NewsItem news, boolean voidable) {}

    private record Key(Lineage lineage, Sight sight, int block) {}

    /** The news of the entries after {@code after}, through {@code last}. */
    private record Run(int after, int last, List<Item> items) {
        int bytes() {
            return 200
                    + items.stream()
                            .mapToInt(item -> 150 + 2 * item.news().summary().length())
                            .sum();
        }
    }

    private final History history;
    private final Cache<Key, Run> runs;

    NewsCache(Store store) {
        history = store.history();
        runs = store.caches()
                .create(
                        Caffeine.newBuilder().maximumWeight(MOST_BYTES).weigher((Key key, Run run) -> run.bytes()),
                        (key, run) -> key.lineage().root());
    }

    /** The news of the entries after {@code after}, through {@code last}, which lie in one block. */
    <P> Stream<Item> of(GameAccess<P> access, Sight sight, int after, int last) {
        Key key = new Key(history.lineage(access.ref()), sight, after / History.BLOCK);
        Run run = runs.getIfPresent(key);
        if (run == null || run.after() > after || run.last() < after) {
            run = new Run(after, after, List.of());
        }
        if (run.last() < last) {
            List<Item> items = new ArrayList<>(run.items());
            Presenter<P> presenter = access.presenter(sight);
            history.between(access.ref(), run.last(), last, written -> {
                // A player who takes his own move back has undone nothing of anyone else's.
                int most = written.stored().takesBack() ? 1 : Integer.MAX_VALUE;
                for (ShownEvent shown : presenter.events(written)) {
                    int weight = Math.min(most, shown.weight());
                    if (weight > 0) {
                        items.add(new Item(
                                new Briefings.NewsItem(
                                        written.entry().n(), shown.event().type(), weight, shown.summary()),
                                written.entry().voidable()));
                    }
                }
                return true;
            });
            run = new Run(run.after(), last, items);
            runs.put(key, run);
        }
        return run.items().stream()
                .filter(item -> item.news().entry() > after && item.news().entry() <= last);
    }
}
