package muster.battle.units;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import muster.battle.Battle;
import muster.battle.RuleSystem;
import muster.battle.Side;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Frozen;

/** Which of the units that a rule system holds are still its to bring on. */
public final class HeldUnits {
    private HeldUnits() {}

    /** The side's waiting units that no other system holds. */
    public static List<Unit> free(Battle battle, Side side, String asking) {
        Set<UnitId> held = new HashSet<>();
        battle.systems().stream()
                .filter(system -> !system.id().equals(asking))
                .forEach(system -> held.addAll(system.holds(battle, side)));
        return side.units(unit -> unit.waiting() && !held.contains(unit.id()));
    }

    /** The system, other than the one that asks, that holds a unit. */
    public static Optional<String> otherHolder(Battle battle, Side side, UnitId unit, String asking) {
        return Frozen.first(
                        battle.systems(),
                        system -> !system.id().equals(asking)
                                && system.holds(battle, side).contains(unit))
                .map(RuleSystem::id);
    }

    /** In the order given. One that came on and has left again under another system's rule is not among them. */
    public static List<UnitId> waiting(Battle battle, Seat side, List<UnitId> held, String system) {
        Set<UnitId> free = new HashSet<>(Unit.ids(free(battle, battle.side(side), system)));
        return held.stream().filter(free::contains).toList();
    }

    /** Why a system can't take hold of a unit that isn't free. */
    public static Refusal taken(Battle battle, Side side, UnitId unit, String system) {
        String how = otherHolder(battle, side, unit, system)
                .map(holder -> "held by " + holder)
                .orElse("already placed");
        return Refusal.of(
                "already-held", "The unit '" + unit + "' is " + how + ", so " + system + " can't hold it too.");
    }
}
