package muster.game.form;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Changed copies of immutable lists and maps. Maps are always sorted, since stored JSON keeps no order of keys. */
public final class Frozen {
    private Frozen() {}

    public static <T> List<T> plus(List<T> list, T item) {
        return concat(list, List.of(item));
    }

    public static <T> List<T> concat(List<? extends T> first, List<? extends T> second) {
        List<T> all = new ArrayList<>(first.size() + second.size());
        all.addAll(first);
        all.addAll(second);
        return Collections.unmodifiableList(all);
    }

    public static <T> List<T> without(List<T> list, Predicate<T> which) {
        List<T> kept = new ArrayList<>();
        for (T item : list) {
            if (!which.test(item)) {
                kept.add(item);
            }
        }
        return Collections.unmodifiableList(kept);
    }

    public static <T> List<T> change(List<T> list, Predicate<T> which, UnaryOperator<T> change) {
        List<T> changed = new ArrayList<>(list);
        changed.replaceAll(item -> which.test(item) ? change.apply(item) : item);
        return Collections.unmodifiableList(changed);
    }

    /** This and {@link #first} are for what a round asks at every step, where a stream would cost more than the search. */
    public static <T> boolean any(List<T> list, Predicate<T> which) {
        for (T item : list) {
            if (which.test(item)) {
                return true;
            }
        }
        return false;
    }

    public static <T> Optional<T> first(List<T> list, Predicate<T> which) {
        for (T item : list) {
            if (which.test(item)) {
                return Optional.of(item);
            }
        }
        return Optional.empty();
    }

    public static <K, V> SortedMap<K, V> noMap() {
        return Collections.emptySortedMap();
    }

    public static <K, V> SortedMap<K, V> with(SortedMap<K, V> map, K key, V value) {
        SortedMap<K, V> copy = new TreeMap<>(map);
        copy.put(key, value);
        return Collections.unmodifiableSortedMap(copy);
    }

    public static <K, V> SortedMap<K, V> withAll(SortedMap<K, V> map, SortedMap<K, V> more) {
        SortedMap<K, V> copy = new TreeMap<>(map);
        copy.putAll(more);
        return Collections.unmodifiableSortedMap(copy);
    }

    public static <K, V> SortedMap<K, V> withoutKey(SortedMap<K, V> map, K key) {
        SortedMap<K, V> copy = new TreeMap<>(map);
        copy.remove(key);
        return Collections.unmodifiableSortedMap(copy);
    }

    public static <T, K, V> SortedMap<K, V> index(Collection<T> items, Function<T, K> key, Function<T, V> value) {
        SortedMap<K, V> map = new TreeMap<>();
        items.forEach(item -> map.put(key.apply(item), value.apply(item)));
        return Collections.unmodifiableSortedMap(map);
    }
}
