package muster.rerun;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gathers sentences on how one position differs from another. Each says what holds now, and then what held. */
public final class Differences {
    private final List<String> sentences = new ArrayList<>();

    public void add(String sentence) {
        sentences.add(sentence);
    }

    /** Such as "Cirta belongs to Numidia, not Carthage." */
    public void compare(String lead, String was, String is) {
        if (!was.equals(is)) {
            add(lead + " " + is + ", not " + (is.startsWith("won by ") ? was.replaceFirst("^won by ", "by ") : was)
                    + ".");
        }
    }

    /** A figure that those eyes see on one side alone is passed over. */
    public void compare(String lead, @Nullable Integer was, @Nullable Integer is) {
        if (was != null && is != null) {
            compare(lead, was.toString(), is.toString());
        }
    }

    /** Each item of the second list with its like in the first, and then those that only the first has. */
    public static <T> void pair(
            List<T> was,
            List<T> is,
            Function<T, Object> id,
            BiConsumer<T, T> both,
            Consumer<T> fresh,
            Consumer<T> gone) {
        Map<Object, T> left = new LinkedHashMap<>();
        was.forEach(item -> left.put(id.apply(item), item));
        for (T item : is) {
            T before = left.remove(id.apply(item));
            if (before == null) {
                fresh.accept(item);
            } else {
                both.accept(before, item);
            }
        }
        left.values().forEach(gone);
    }

    public List<String> sentences() {
        return List.copyOf(sentences);
    }
}
