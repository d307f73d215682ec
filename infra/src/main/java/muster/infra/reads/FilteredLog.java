package muster.infra.reads;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import muster.game.Sight;
import muster.infra.seats.GameAccess;
import muster.infra.store.LogIndex;
import muster.infra.store.Store;
import muster.wire.Presenter;
import muster.wire.Written;

/** The entries of a log that pass a filter, as one seat sees them. The index only says where to look. */
final class FilteredLog<P> {
    private final Store store;
    private final GameAccess<P> access;
    private final Presenter<P> presenter;
    private final LogFilter filter;
    private final List<List<String>> terms;

    FilteredLog(Store store, GameAccess<P> access, Sight sight, LogFilter filter) {
        this.store = store;
        this.access = access;
        this.presenter = access.presenter(sight);
        this.filter = filter;
        this.terms = filter.terms(sight);
    }

    /** Those after {@code after}, through {@code last}, for as long as the reader says to go on. */
    void read(int after, int last, Predicate<ObjectNode> reader) {
        if (terms.isEmpty()) {
            store.history().between(access.ref(), after, last, written -> reader.test(shown(written)));
        } else {
            store.index()
                    .search(
                            access.ref(),
                            terms,
                            after,
                            last,
                            LogIndex.Direction.FORWARD,
                            candidates -> read(candidates, reader));
        }
    }

    /** The entry after which the last {@code count} of those begin. */
    int startOfLast(int count, int after, int last) {
        if (terms.isEmpty()) {
            return Math.max(after, last - count);
        }
        List<Integer> found = new ArrayList<>();
        store.index().search(access.ref(), terms, after, last, LogIndex.Direction.BACKWARD, candidates -> {
            read(candidates, entry -> found.add(entry.get("n").intValue()));
            return found.size() < count;
        });
        return found.stream()
                .sorted(Comparator.reverseOrder())
                .limit(count)
                .mapToInt(n -> n - 1)
                .min()
                .orElse(last);
    }

    private boolean read(List<Integer> candidates, Predicate<ObjectNode> reader) {
        AtomicBoolean more = new AtomicBoolean(true);
        store.history().between(access.ref(), candidates.get(0) - 1, candidates.get(candidates.size() - 1), written -> {
            if (candidates.contains(written.entry().n()) && filter.admits(written.entry())) {
                ObjectNode shown = shown(written);
                more.set(!filter.admits(shown) || reader.test(shown));
            }
            return more.get();
        });
        return more.get();
    }

    private ObjectNode shown(Written<P> written) {
        return presenter.entry(written, access.game().desk().timeline());
    }
}
