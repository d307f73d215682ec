package muster.battle;

import java.util.SortedMap;
import muster.game.Seat;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.game.form.Scalar;
import org.jspecify.annotations.Nullable;

@Doc("A unit as a roster lists it.")
public record UnitSetup(
        UnitId id,
        @Doc("The id, if left out.") @Nullable String name,
        Arm arm,
        @Default("normal") Size size,

        @Doc("Its figures or steps.") @Default("1") @Range(min = 1, max = 100_000)
        int strength,

        @Default("centre") Zone zone,

        @Doc("What rule systems read, such as `points`.") @Default("{}")
        SortedMap<String, Scalar> traits,

        @Doc("In a campaign's battle, whose element it is.") @Nullable
        Seat country,

        @Doc("In a campaign's battle, its army. A garrison has none.") @Nullable
        String army)
        implements Titled {

    /** Whether it is a leader, or the element that holds its army's general. */
    public boolean commands() {
        return arm == Arm.LEADER || new Scalar(true).equals(traits.get("general"));
    }

    public static UnitSetup of(
            UnitId id, String name, Arm arm, int strength, Zone zone, SortedMap<String, Scalar> traits) {
        return new UnitSetup(id, name, arm, Size.NORMAL, strength, zone, traits, null, null);
    }
}
