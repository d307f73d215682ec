package muster.campaign.forces;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import muster.campaign.map.PlaceId;
import muster.game.Seat;
import muster.game.form.Frozen;

/** All armies and fleets, oldest first. */
public record Forces(List<Army> armies, List<Fleet> fleets) {
    public static final Forces NONE = new Forces(List.of(), List.of());

    public Optional<Army> army(ForceId id) {
        return armies.stream().filter(army -> army.id().equals(id)).findFirst();
    }

    public Optional<Fleet> fleet(ForceId id) {
        return fleets.stream().filter(fleet -> fleet.id().equals(id)).findFirst();
    }

    public Optional<Force> find(ForceId id) {
        return army(id).map(Force.class::cast).or(() -> fleet(id));
    }

    public Forces of(Seat country) {
        return where(force -> force.country().equals(country));
    }

    public Forces where(Predicate<Force> which) {
        return new Forces(
                armies.stream().filter(which).toList(),
                fleets.stream().filter(which).toList());
    }

    public List<Force> all() {
        return Frozen.concat(armies, fleets);
    }

    public Forces plus(Army army) {
        return new Forces(Frozen.plus(armies, army), fleets);
    }

    public Forces plus(Fleet fleet) {
        return new Forces(armies, Frozen.plus(fleets, fleet));
    }

    public Forces without(ForceId id) {
        return where(force -> !force.id().equals(id));
    }

    public Forces changeArmy(ForceId id, UnaryOperator<Army> change) {
        return new Forces(Frozen.change(armies, army -> army.id().equals(id), change), fleets);
    }

    public Forces moveFleet(ForceId id, PlaceId to) {
        return new Forces(
                armies,
                Frozen.change(
                        fleets,
                        fleet -> fleet.id().equals(id),
                        fleet -> new Fleet(id, fleet.name(), fleet.country(), to)));
    }

    /** As a round starts. */
    public Forces atRest() {
        return new Forces(armies.stream().map(army -> army.at(army.at(), null)).toList(), fleets);
    }
}
