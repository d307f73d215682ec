package muster.infra.reads;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import muster.game.Sight;
import muster.infra.logs.Search;
import muster.infra.seats.GameAccess;
import muster.infra.store.Store;
import muster.wire.Presenter;
import muster.wire.ShownEntry;
import muster.wire.Written;

/** The entries of a log that pass a filter, as one seat sees them. The index only says where to look. */
final class FilteredLog<P> {
    private final Store store;
    private final GameAccess<P> access;
    private final Presenter<P> presenter;
    private final LogFilter filter;
    private final Search search;

    FilteredLog(Store store, GameAccess<P> access, Sight sight, LogFilter filter) {
        this.store = store;
        this.access = access;
        this.presenter = access.presenter(sight);
        this.filter = filter;
        this.search = filter.search(access.ref(), sight);
    }

    /** Those after {@code after}, through {@code last}, for as long as the reader says to go on. */
    void read(int after, int last, Predicate<ShownEntry> reader) {
        Predicate<Written<P>> show = written ->
                reader.test(presenter.entry(written, access.game().desk().timeline()));
        if (search.groups().isEmpty()) {
            store.history().between(access.ref(), after, last, show);
        } else {
            store.index().numbers(search, after, last, candidates -> read(candidates, show));
        }
    }

    /** Whether there is any after {@code after}, through {@code last}. */
    boolean any(int after, int last) {
        if (after >= last || search.groups().isEmpty()) {
            return after < last;
        }
        AtomicBoolean found = new AtomicBoolean();
        store.index()
                .numbers(
                        search,
                        after,
                        last,
                        candidates -> read(candidates, written -> {
                            found.set(true);
                            return false;
                        }));
        return found.get();
    }

    /** The entry after which the last {@code count} of those begin. */
    int startOfLast(int count, int after, int last) {
        if (search.groups().isEmpty()) {
            return Math.max(after, last - count);
        }
        List<Integer> found = new ArrayList<>();
        store.index().numbers(search.newestFirst(), after, last, candidates -> {
            read(candidates, written -> found.add(written.entry().n()));
            return found.size() < count;
        });
        return found.stream()
                .sorted(Comparator.reverseOrder())
                .limit(count)
                .mapToInt(n -> n - 1)
                .min()
                .orElse(last);
    }

    private boolean read(List<Integer> candidates, Predicate<Written<P>> reader) {
        AtomicBoolean more = new AtomicBoolean(true);
        store.history().between(access.ref(), candidates.get(0) - 1, candidates.get(candidates.size() - 1), written -> {
            if (candidates.contains(written.entry().n()) && filter.admits(written, presenter)) {
                more.set(reader.test(written));
            }
            return more.get();
        });
        return more.get();
    }
}
