package muster.rerun;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import muster.game.KeptName;
import muster.game.When;

/** The {@link KeptName}s that earlier plays gave, by what they named. */
public final class KeptNames {
    private record Given(When round, String name, int entry, boolean stands) {}

    private final Map<String, List<Given>> given = new HashMap<>();
    private final Set<List<String>> taken = new HashSet<>();

    /**
     * Takes entries in their order.
     *
     * @param stands whether the entry is in the play that stood until this rerun
     */
    public void note(When round, String what, String name, int entry, boolean stands) {
        List<Given> all = given.computeIfAbsent(what, key -> new ArrayList<>());
        all.removeIf(earlier -> earlier.name().equals(name) && earlier.round().equals(round));
        // Those that stand come first, in their order, and then the others, latest first.
        all.add((int) all.stream().filter(Given::stands).count(), new Given(round, name, entry, stands));
    }

    public void take(String what, String name) {
        taken.add(List.of(what, name));
    }

    /** The first that this entry gave, in whichever round. */
    Optional<String> givenBy(int entry, KeptName name, Collection<String> besides) {
        return first(name, besides, one -> one.entry() == entry);
    }

    Optional<String> givenInItsRound(KeptName name, Collection<String> besides) {
        return first(name, besides, one -> one.round().equals(name.round()));
    }

    private Optional<String> first(KeptName name, Collection<String> besides, Predicate<Given> which) {
        return given.getOrDefault(name.what(), List.of()).stream()
                .filter(which)
                .map(Given::name)
                .filter(one -> !taken.contains(List.of(name.what(), one)) && !besides.contains(one))
                .findFirst();
    }
}
