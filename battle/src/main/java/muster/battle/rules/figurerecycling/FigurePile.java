package muster.battle.rules.figurerecycling;

import java.util.List;
import java.util.SortedMap;
import muster.battle.UnitId;
import muster.game.form.Frozen;

/**
 * One side's killed figures, and the units made of them.
 *
 * @param figures men and officers together
 * @param ready the new units that haven't entered
 * @param made how many units it has made in all
 * @param officersLost how many officers each unit has lost
 */
public record FigurePile(
        int figures, int officers, List<UnitId> ready, int made, SortedMap<UnitId, Integer> officersLost) {
    static final FigurePile EMPTY = new FigurePile(0, 0, List.of(), 0, Frozen.noMap());

    /** A pile that can make no more units must not grow until it overflows. */
    private static final int MOST = 1_000_000_000;

    int men() {
        return figures - officers;
    }

    FigurePile adding(int more) {
        return new FigurePile(Math.min(MOST, figures + more), officers, ready, made, officersLost);
    }

    /** So many of the figures from that unit are officers. */
    FigurePile counting(UnitId unit, int more) {
        int lost = Math.min(MOST, officersLost.getOrDefault(unit, 0) + more);
        return new FigurePile(
                figures, Math.min(MOST, officers + more), ready, made, Frozen.with(officersLost, unit, lost));
    }

    FigurePile holding(int nextMen, int nextOfficers) {
        return new FigurePile(nextMen + nextOfficers, nextOfficers, ready, made, officersLost);
    }

    FigurePile making(UnitId unit) {
        return new FigurePile(figures, officers, Frozen.plus(ready, unit), made + 1, officersLost);
    }

    FigurePile releasing(List<UnitId> units) {
        return new FigurePile(figures, officers, Frozen.without(ready, units::contains), made, officersLost);
    }
}
