package muster.battle.units;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import muster.battle.Battle;
import muster.battle.RuleSystems;
import muster.battle.Side;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.game.Refusal;
import muster.game.Seat;

/** Which of the units that a rule system holds are still its to bring on. */
public final class HeldUnits {
    private HeldUnits() {}

    /** In the order given. One that came on and has left again under another system's rule is not among them. */
    public static List<UnitId> waiting(Battle battle, Seat side, List<UnitId> held, String system) {
        Set<UnitId> free = new HashSet<>(Unit.ids(RuleSystems.freeFor(battle, battle.side(side), system)));
        return held.stream().filter(free::contains).toList();
    }

    /** Why a system can't take hold of a unit that isn't free. */
    public static Refusal taken(Battle battle, Side side, UnitId unit, String system) {
        String how = RuleSystems.otherHolder(battle, side, unit, system)
                .map(holder -> "held by " + holder)
                .orElse("already placed");
        return Refusal.of(
                "already-held", "The unit '" + unit + "' is " + how + ", so " + system + " can't hold it too.");
    }
}
