package muster.campaign.state;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import muster.battle.UnitId;
import muster.campaign.state.forces.ForceId;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

@Doc("One army or garrison in a battle. Elements are numbered as in their country's army list, from 1.")
public record Contingent(
        Seat side,
        Seat country,
        @Doc("A garrison has none.") @Nullable ForceId army,
        List<Integer> elements,
        List<Integer> destroyed,

        @Doc("Where units have identities, one for each of `elements`.") @Nullable
        List<Fielded> units,

        @Doc("Set for troops that are sent from an army elsewhere: what a d6 must reach for them to arrive.") @Nullable
        Integer arrivesOn) {

    @Doc("A unit as it came to a battle, and what it lost there.")
    public record Fielded(UnitId id, int strength, int lost) {}

    public static UnitId unitId(@Nullable ForceId army, int element) {
        return (army == null ? new ForceId("garrison") : army).unit(element);
    }

    /** Whether its army stands elsewhere. */
    public boolean detached() {
        return arrivesOn != null;
    }

    /** In the order of {@code elements}. */
    public List<Fielded> fielded() {
        return units != null
                ? units
                : elements.stream()
                        .map(number -> new Fielded(unitId(army, number), 1, destroyed.contains(number) ? 1 : 0))
                        .toList();
    }

    /** With what each of its units has lost. */
    public Contingent losing(ToIntFunction<Fielded> loss) {
        List<Fielded> after = fielded().stream()
                .map(unit -> new Fielded(unit.id(), unit.strength(), loss.applyAsInt(unit)))
                .toList();
        List<Integer> dead = IntStream.range(0, after.size())
                .filter(i -> after.get(i).lost() >= after.get(i).strength())
                .mapToObj(elements::get)
                .toList();
        return new Contingent(side, country, army, elements, dead, units == null ? null : after, arrivesOn);
    }

    /** As it stands in the books if it never arrived. */
    public Contingent absent() {
        return new Contingent(side, country, army, List.of(), List.of(), units == null ? null : List.of(), arrivesOn);
    }

    public boolean arrived() {
        return !elements.isEmpty();
    }

    /** If it never arrived, another account of it, with no losses. */
    public Contingent orUnharmed(Contingent other) {
        return arrived() ? this : other.losing(unit -> 0);
    }

    public int strength() {
        return units == null
                ? elements.size()
                : units.stream().mapToInt(Fielded::strength).sum();
    }

    public int lost() {
        return units == null
                ? destroyed.size()
                : units.stream().mapToInt(Fielded::lost).sum();
    }

    public List<Integer> survivors() {
        return Frozen.without(elements, destroyed::contains);
    }
}
