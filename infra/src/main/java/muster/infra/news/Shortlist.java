package muster.infra.news;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** What fits on a page, of things that are offered newest first. The weightiest are kept, and among equals the newest. */
final class Shortlist<T> {
    /** A page ends with the one that takes its summaries past this many characters. */
    private static final int MOST_LENGTH = 500_000;

    private record Kept<T>(T value, int weight, int length, int age) {}

    private final int limit;

    /** The weightiest first. */
    private final List<Kept<T>> kept = new ArrayList<>();

    private int offered;
    private long length;
    private boolean leftOut;

    Shortlist(int limit) {
        this.limit = limit;
    }

    /** Anything lighter than this would change nothing, and needn't be offered. */
    int least() {
        return leftOut ? kept.get(kept.size() - 1).weight() + 1 : 1;
    }

    void offer(T value, int weight, int size) {
        if (weight < least()) {
            return;
        }
        int at = kept.size();
        while (at > 0 && kept.get(at - 1).weight() < weight) {
            at--;
        }
        kept.add(at, new Kept<>(value, weight, size, offered++));
        length += size;
        while (kept.size() > limit || length - kept.get(kept.size() - 1).length() >= MOST_LENGTH) {
            length -= kept.remove(kept.size() - 1).length();
            leftOut = true;
        }
    }

    boolean leftOut() {
        return leftOut;
    }

    List<T> weightiestFirst() {
        return values(kept.stream());
    }

    List<T> oldestFirst() {
        return values(kept.stream().sorted(Comparator.comparingInt(one -> -one.age())));
    }

    private List<T> values(Stream<Kept<T>> some) {
        return some.map(Kept::value).toList();
    }
}
