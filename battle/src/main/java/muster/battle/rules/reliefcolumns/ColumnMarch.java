package muster.battle.rules.reliefcolumns;

import java.util.List;
import muster.battle.UnitId;
import muster.game.form.Doc;

/**
 * How one column stands.
 *
 * @param interceptDay the one day on which it can be intercepted
 * @param due the day on which it arrives, unless it is stopped
 * @param detachment the besieger's units that went to meet it and haven't come back
 */
public record ColumnMarch(ColumnProgress progress, int interceptDay, int due, List<UnitId> detachment) {
    @Doc("An `intercepted` column awaits the result of its fight, and a `delayed` one is coming after it.")
    public enum ColumnProgress {
        MARCHING,
        INTERCEPTED,
        DELAYED,
        TURNED_BACK,
        ARRIVED
    }

    static ColumnMarch setOut(int interceptDay, int due) {
        return new ColumnMarch(ColumnProgress.MARCHING, interceptDay, due, List.of());
    }

    ColumnMarch with(ColumnProgress next) {
        return new ColumnMarch(next, interceptDay, due, detachment);
    }

    ColumnMarch delayedTo(int day) {
        return new ColumnMarch(ColumnProgress.DELAYED, interceptDay, day, detachment);
    }

    ColumnMarch facing(List<UnitId> units) {
        return new ColumnMarch(progress, interceptDay, due, units);
    }

    boolean coming() {
        return progress == ColumnProgress.MARCHING || progress == ColumnProgress.DELAYED;
    }
}
