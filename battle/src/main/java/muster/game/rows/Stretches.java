package muster.game.rows;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.Kind;
import muster.game.Refusal;
import muster.game.When;
import org.jspecify.annotations.Nullable;

/** Turns what could be seen after each entry into the unbroken runs of entries for which each sighting held. */
public final class Stretches<K> {
    private static final int MOST = 200_000;

    /** An entry, with the game's own time as it left it. */
    public record Mark(int entry, When when, boolean voided) {
        public static <P> Mark of(Kind<P> kind, Game<P> then, Game<P> head) {
            return new Mark(
                    then.head(),
                    kind.when(then.play()),
                    head.desk().timeline().cutBy(then.head()).isPresent());
        }
    }

    /**
     * @param name as it was at {@code from}
     * @param until null while it still holds
     * @param voided whether all its entries are
     */
    public record Stretch<K>(
            K sighting, String name, Mark from, @Nullable Mark until, boolean voided) {}

    private final List<Stretch<K>> all = new ArrayList<>();
    private final Map<K, Integer> open = new HashMap<>();
    private @Nullable Mark last;
    private int lastStanding;

    /** Takes the next entry, with the name of each thing that is seen after it. */
    public void next(Mark mark, Map<K, String> seen) {
        open.entrySet().removeIf(held -> {
            boolean lost = !seen.containsKey(held.getKey());
            if (lost) {
                close(held.getValue(), requireNonNull(last));
            }
            return lost;
        });
        seen.forEach((sighting, name) -> {
            if (open.putIfAbsent(sighting, all.size()) == null) {
                all.add(new Stretch<>(sighting, name, mark, null, false));
            }
        });
        if (all.size() > MOST) {
            throw Refusal.badParameter("There are more than 200,000 sightings. Ask for one year, country or force.");
        }
        unchanged(mark);
    }

    /** Takes an entry after which all is seen as before. */
    public void unchanged(Mark mark) {
        last = mark;
        lastStanding = mark.voided() ? lastStanding : mark.entry();
    }

    private void close(int index, Mark until) {
        Stretch<K> was = all.get(index);
        boolean voided = lastStanding < was.from().entry();
        all.set(index, new Stretch<>(was.sighting(), was.name(), was.from(), until, voided));
    }

    /** In the order in which they began. Unless the game's head has been read, all end with the last entry that was. */
    public Stream<Stretch<K>> finish(int head, boolean withVoided) {
        Mark end = last;
        if (end != null && end.entry() < head) {
            open.values().forEach(index -> close(index, end));
        }
        return all.stream().filter(stretch -> withVoided || !stretch.voided());
    }
}
