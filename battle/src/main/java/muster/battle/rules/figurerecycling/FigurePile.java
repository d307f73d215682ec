package muster.battle.rules.figurerecycling;

import java.util.List;
import muster.battle.UnitId;
import muster.game.form.Frozen;

/**
 * One side's killed figures, and the units made of them.
 *
 * @param figures men and officers together
 * @param ready the new units that haven't entered
 * @param made how many units it has made in all
 */
public record FigurePile(int figures, int officers, List<UnitId> ready, int made) {
    static final FigurePile EMPTY = new FigurePile(0, 0, List.of(), 0);

    /** A pile that can make no more units must not grow until it overflows. */
    private static final int MOST = 1_000_000_000;

    int men() {
        return figures - officers;
    }

    FigurePile adding(int moreFigures, int moreOfficers) {
        return new FigurePile(
                Math.min(MOST, figures + moreFigures), Math.min(MOST, officers + moreOfficers), ready, made);
    }

    FigurePile holding(int nextMen, int nextOfficers) {
        return new FigurePile(nextMen + nextOfficers, nextOfficers, ready, made);
    }

    FigurePile making(UnitId unit) {
        return new FigurePile(figures, officers, Frozen.plus(ready, unit), made + 1);
    }

    FigurePile releasing(List<UnitId> units) {
        return new FigurePile(figures, officers, Frozen.without(ready, units::contains), made);
    }
}
