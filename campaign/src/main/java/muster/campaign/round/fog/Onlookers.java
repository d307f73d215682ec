package muster.campaign.round.fog;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import muster.campaign.state.Campaign;
import muster.campaign.state.forces.Force;
import muster.campaign.state.map.PlaceId;
import muster.campaign.state.queries.Secrets;
import muster.game.Seat;

/**
 * The countries that may have learnt something from what an entry changed. Except between dice battles, every entry leaves
 * each country's intelligence up to date, so the others need no survey. It compares states and not events, so it holds for
 * any system, and for a rewind.
 */
final class Onlookers {
    private final Campaign after;
    private final Set<Seat> watching = new HashSet<>();
    private final Set<Seat> fighting = new HashSet<>();
    private final Set<PlaceId> changed = new HashSet<>();

    Onlookers(Campaign before, Campaign after) {
        this.after = after;
        boolean comparable = before.founded() != null
                && before.charter().fog()
                && !before.season().ended()
                && before.year() == after.year()
                && before.season().round().equals(after.season().round())
                && before.atlas().equals(after.atlas())
                && !Fog.awaitsDice(before);
        if (comparable) {
            compareWith(before);
        } else {
            after.countries().forEach(country -> watching.add(country.id()));
        }
    }

    /** Whether what is in the country's sight may have changed. */
    boolean watched(Seat country) {
        return watching.contains(country);
    }

    /** Whether one of the country's battles has changed. */
    boolean fought(Seat country) {
        return fighting.contains(country);
    }

    private void compareWith(Campaign before) {
        differences(
                before.countries(),
                after.countries(),
                (was, is) -> was.id().equals(is.id())
                        && was.active() == is.active()
                        && Secrets.knownTo(before, was.id()).equals(Secrets.knownTo(after, is.id())),
                country -> watching.add(country.id()));
        if (!before.cities().equals(after.cities())) {
            differences(
                    List.copyOf(before.cities().entrySet()),
                    List.copyOf(after.cities().entrySet()),
                    Object::equals,
                    city -> note(city.getValue().owner(), city.getKey()));
        }
        compareForces(before.forces().armies(), after.forces().armies());
        compareForces(before.forces().fleets(), after.forces().fleets());
        if (!before.battles().equals(after.battles())) {
            differences(
                    before.battles().since(before.year()).toList(),
                    after.battles().since(after.year()).toList(),
                    Objects::equals,
                    battle -> fighting.addAll(battle.countries()));
        }
        for (PlaceId place : changed) {
            notePresent(place);
            after.atlas().neighbours(place).forEach(this::notePresent);
        }
    }

    private <F extends Force> void compareForces(List<F> before, List<F> now) {
        if (!before.equals(now)) {
            differences(
                    before,
                    now,
                    (was, is) -> Objects.equals(was, is) || looksAlike(was, is),
                    force -> note(force.country(), force.at()));
        }
    }

    /** A force's strength is learnt only in battle. */
    private static boolean looksAlike(Force one, Force other) {
        return one.id().equals(other.id())
                && one.at().equals(other.at())
                && one.name().equals(other.name())
                && one.country().equals(other.country());
    }

    /** Gives each item of either list that isn't matched in the other. Where several were added or removed, it may give some between them too. */
    private static <T> void differences(List<T> before, List<T> now, BiPredicate<T, T> alike, Consumer<T> differing) {
        int was = before.size();
        int is = now.size();
        while (was > 0 && is > 0 && alike.test(before.get(was - 1), now.get(is - 1))) {
            was--;
            is--;
        }
        for (int i = 0; i < Math.max(was, is); i++) {
            if (i >= was || i >= is || !alike.test(before.get(i), now.get(i))) {
                if (i < was) {
                    differing.accept(before.get(i));
                }
                if (i < is) {
                    differing.accept(now.get(i));
                }
            }
        }
    }

    private void note(Seat owner, PlaceId place) {
        watching.add(owner);
        changed.add(place);
    }

    private void notePresent(PlaceId place) {
        after.city(place).ifPresent(city -> watching.add(city.owner()));
        after.forces().armiesAt(place).forEach(army -> watching.add(army.country()));
        after.forces().fleetsAt(place).forEach(fleet -> watching.add(fleet.country()));
    }
}
