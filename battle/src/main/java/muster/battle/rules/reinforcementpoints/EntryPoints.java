package muster.battle.rules.reinforcementpoints;

import java.util.List;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import muster.battle.Battle;
import muster.battle.RuleState;
import muster.battle.UnitId;
import muster.battle.units.HeldUnits;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Frozen;

/** Each side's points, which are public, and its queues in the same order, which are secret. */
public record EntryPoints(
        SortedMap<Seat, List<EntryPoint>> points, SortedMap<Seat, List<List<UnitId>>> queues, PhaseDicing dicing)
        implements RuleState {

    /** The rolls of one go, and the units that they brought on and that may still trade. */
    public record PhaseDicing(int turn, int go, int rolls, List<UnitId> fresh) {}

    static EntryPoints of(Battle battle) {
        return battle.state(EntryPoints.class);
    }

    List<EntryPoint> placed(Seat side) {
        return points.getOrDefault(side, List.of());
    }

    List<UnitId> queued(Seat side) {
        return queues.getOrDefault(side, List.of()).stream()
                .flatMap(List::stream)
                .toList();
    }

    static EntryPoint point(Battle battle, Seat side, int number) {
        List<EntryPoint> placed = of(battle).placed(side);
        Refusal.unless(
                number <= placed.size(),
                "no-such-point",
                battle.nameOf(side) + " has no reinforcement point " + number + ".");
        return placed.get(number - 1);
    }

    /** The units that still wait at a point, head first. */
    static List<UnitId> queue(Battle battle, Seat side, int number) {
        List<List<UnitId>> all = of(battle).queues.getOrDefault(side, List.of());
        return number > all.size()
                ? List.of()
                : HeldUnits.waiting(battle, side, all.get(number - 1), ReinforcementPoints.ID);
    }

    /** What the side in play has done in this go. */
    static PhaseDicing thisGo(Battle battle) {
        PhaseDicing last = of(battle).dicing;
        int go = battle.clock().go();
        return last.turn == battle.turn() && last.go == go ? last : new PhaseDicing(battle.turn(), go, 0, List.of());
    }

    static Battle withDicing(Battle battle, int rolls, List<UnitId> fresh) {
        PhaseDicing next = new PhaseDicing(battle.turn(), battle.clock().go(), rolls, fresh);
        return battle.changeState(EntryPoints.class, old -> new EntryPoints(old.points, old.queues, next));
    }

    static Battle changePoints(Battle battle, Seat side, UnaryOperator<List<EntryPoint>> change) {
        return battle.changeState(
                EntryPoints.class,
                old -> new EntryPoints(
                        Frozen.with(old.points, side, change.apply(old.placed(side))), old.queues, old.dicing));
    }

    static Battle withQueues(Battle battle, Seat side, List<List<UnitId>> next) {
        return battle.changeState(
                EntryPoints.class, old -> new EntryPoints(old.points, Frozen.with(old.queues, side, next), old.dicing));
    }
}
