package muster.battle;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import muster.game.Faults;
import muster.game.Seat;

/** Checks of the sides and units that a rule system's settings name. */
public final class SettingsCheck {
    private SettingsCheck() {}

    public static Optional<Side> side(Battle battle, Seat id, String pointer, Faults faults) {
        faults.trying(pointer, () -> battle.side(id));
        return battle.findSide(id);
    }

    /** Each must be in the side's roster, and not among those {@code named} earlier in the settings. They are added to it. */
    public static void units(Side side, List<UnitId> units, Set<UnitId> named, String pointer, Faults faults) {
        for (int i = 0; i < units.size(); i++) {
            UnitId unit = units.get(i);
            faults.unless(
                    side.find(unit).isPresent(),
                    pointer + "/" + i,
                    "The roster of " + side.name() + " has no unit '" + unit + "'.");
            faults.unless(named.add(unit), pointer + "/" + i, "The unit '" + unit + "' is named twice.");
        }
    }
}
