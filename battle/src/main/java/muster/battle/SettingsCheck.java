package muster.battle;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import muster.game.Faults;
import muster.game.Seat;

/** Checks of the sides and units that a rule system's settings name. */
public final class SettingsCheck {
    private SettingsCheck() {}

    public static Optional<Side> side(Battle battle, Seat id, String pointer, Faults faults) {
        faults.trying(pointer, () -> battle.side(id));
        return battle.findSide(id);
    }

    /** The pointer to a side's part of a map. The key is as the sender wrote it, so it may need escaping. */
    public static String under(String pointer, Seat key) {
        return pointer + "/" + key.value().replace("~", "~0").replace("/", "~1");
    }

    public static void unit(Side side, UnitId unit, String pointer, Faults faults) {
        faults.unless(
                side.find(unit).isPresent(), pointer, "The roster of " + side.name() + " has no unit '" + unit + "'.");
    }

    /** Checks one side's part of the settings, with pointers from that part. */
    public interface OfSide<T> {
        void check(Side side, T part, Faults faults);
    }

    /**
     * Checks settings that are given side by side. Secret ones should be: in a list shared by both, the pointer of a
     * fault in a new roster would count the enemy's items.
     */
    public static <T> void bySide(
            Battle battle, SortedMap<Seat, T> parts, String pointer, Faults faults, OfSide<T> check) {
        faults.unless(!parts.isEmpty(), pointer, "Name at least one side.");
        parts.forEach((id, part) -> {
            String at = under(pointer, id);
            side(battle, id, at, faults).ifPresent(side -> check.check(side, part, faults.under(at)));
        });
    }

    /** Each must be in the side's roster, and not among those {@code named} earlier in the settings. They are added to it. */
    public static void units(Side side, List<UnitId> units, Set<UnitId> named, String pointer, Faults faults) {
        for (int i = 0; i < units.size() && !faults.full(); i++) {
            UnitId unit = units.get(i);
            unit(side, unit, pointer + "/" + i, faults);
            faults.unless(named.add(unit), pointer + "/" + i, "The unit '" + unit + "' is named twice.");
        }
    }
}
