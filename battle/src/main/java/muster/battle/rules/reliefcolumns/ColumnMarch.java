package muster.battle.rules.reliefcolumns;

import java.util.List;
import muster.battle.UnitId;
import muster.game.form.Doc;

/**
 * How one column stands.
 *
 * @param due the day on which it arrives, unless it is stopped
 * @param detachment the besieger's units that went to meet it and haven't come back
 */
public record ColumnMarch(ColumnProgress progress, int due, List<UnitId> detachment) {
    @Doc("An `intercepted` column awaits the result of its fight, and a `delayed` one is coming after it.")
    public enum ColumnProgress {
        MARCHING,
        INTERCEPTED,
        DELAYED,
        TURNED_BACK,
        ARRIVED
    }

    boolean coming() {
        return progress == ColumnProgress.MARCHING || progress == ColumnProgress.DELAYED;
    }
}
