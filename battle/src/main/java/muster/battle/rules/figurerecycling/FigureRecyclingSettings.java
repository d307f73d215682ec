package muster.battle.rules.figurerecycling;

import java.util.List;
import java.util.SortedMap;
import muster.battle.Arm;
import muster.battle.RuleSettings;
import muster.game.Seat;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.game.form.Scalar;

@Doc("The settings of `figure-recycling`.")
public record FigureRecyclingSettings(
        @Doc("Whose killed figures come back.") @Range(min = 1, max = 2)
        List<Seat> sides,

        @Doc("The men in a new unit.") @Default("15") @Range(min = 1, max = 1_000)
        int menPerUnit,

        @Doc("The officers in a new unit.") @Default("1") @Range(max = 100)
        int officersPerUnit,

        @Doc("How many new units must stand ready before they may enter.") @Default("2") @Range(min = 1, max = 100)
        int unitsToEnter,

        @Doc("House rule: whether left-over figures carry on. If not, making a unit discards them.") @Default("true")
        boolean carryOver,

        @Doc("House rule: whether a leader's lost figures are officers when a report doesn't say.") @Default("true")
        boolean leadersAreOfficers,

        @Doc("Where new units enter.") @Default("its own table edge") @Range(min = 1)
        String where,

        @Doc("What a new unit is called, before its number.") @Default("Recycled unit") @Range(min = 1, max = 100)
        String unitName,

        @Doc("A new unit's arm.") @Default("infantry") Arm arm,

        @Doc("A new unit's traits. Any other that a system needs is copied from the roster.") @Default("{}")
        SortedMap<String, Scalar> traits)
        implements RuleSettings {
    int fullUnits(FigurePile pile) {
        int byMen = pile.men() / menPerUnit;
        return officersPerUnit == 0 ? byMen : Math.min(byMen, pile.officers() / officersPerUnit);
    }
}
