package muster.campaign.state.forces;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import muster.game.form.Doc;
import muster.game.form.Words;

@Doc("How troops are counted. A unit with no `points` counts 1 point.")
public enum Measure {
    UNITS,
    STRENGTH,
    POINTS;

    /** What so much of a unit's strength counts for, rounded up. */
    public int of(Troop unit, int strength) {
        long whole = switch (this) {
            case UNITS -> 1;
            case STRENGTH -> unit.fullStrength();
            case POINTS -> requireNonNullElse(unit.points(), 1);
        };
        return (int) ((whole * strength + unit.fullStrength() - 1) / unit.fullStrength());
    }

    /** As they stand. */
    public int of(List<Troop> units) {
        return units.stream().mapToInt(unit -> of(unit, unit.strength())).sum();
    }

    /** Such as "3 points". */
    public String counted(int amount) {
        return switch (this) {
            case UNITS -> Words.count(amount, "unit");
            case STRENGTH -> amount + " strength";
            case POINTS -> Words.count(amount, "point");
        };
    }
}
