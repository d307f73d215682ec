package muster.battle.rules.hiddenreserves;

import java.util.List;
import java.util.SortedMap;
import muster.battle.Battle;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Status;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.WingState;
import muster.battle.Zone;
import muster.battle.units.Arrivals;
import muster.game.Draft;
import muster.game.Narration;
import muster.game.News;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Words;

/** What becomes of each real deployment when its side's movement phase ends. */
public final class Deploying {
    private Deploying() {}

    static void afterMovement(Draft<Battle> draft, Seat side) {
        // Judged once, so that one deployment's arrival doesn't mend the wing for another in the same phase.
        Battle battle = draft.play();
        for (Deployment deployment : Reserves.of(battle, side).deployments()) {
            Deployment.March march = deployment.march();
            if (march == null || !deployment.underWay()) {
                continue;
            }
            if (march.entering()) {
                boolean blocking = broken(battle.side(side), march.to());
                List<UnitId> units = Arrivals.waiting(battle, side, march.units());
                SortedMap<UnitId, Placement> placements = Frozen.index(
                        units,
                        unit -> unit,
                        unit -> blocking
                                ? Placement.BLOCKING
                                : march.placements().getOrDefault(unit, Placement.REAR));
                draft.emit(new ReserveDeployed(side, deployment.number(), march.to(), units, placements));
            } else if (deployment.lastChitTurn() < battle.turn()
                    && !battle.clock().played().contains(side)) {
                draft.confide(side, new ReserveStalled(side, deployment.number(), battle.turn()));
            }
        }
    }

    /** Reported routed or outflanked, or every unit that stood there is destroyed. */
    private static boolean broken(Side side, Zone wing) {
        List<Unit> stood =
                side.units(unit -> unit.zone() == wing && (unit.onTable() || unit.status() == Status.DESTROYED));
        return side.wing(wing) != WingState.HOLDING
                || (!stood.isEmpty() && stood.stream().noneMatch(Unit::onTable));
    }

    @Doc("A deployment's units went on the table.")
    @News(3)
    public record ReserveDeployed(
            Seat side, int deployment, Zone area, List<UnitId> units, SortedMap<UnitId, Placement> placements)
            implements SideEvent, Revelation {
        @Override
        public Battle apply(Battle battle) {
            Battle deployed =
                    battle.changeUnits(side, units, unit -> unit.in(area).deployed());
            return Reserves.change(deployed, side, deployment, held -> held.with(Deployment.Progress.DEPLOYED));
        }

        @Override
        public String summary(Battle battle) {
            Side army = battle.side(side);
            List<String> placed = units.stream()
                    .map(unit -> army.unit(unit).name() + " (" + Words.of(placements.getOrDefault(unit, Placement.REAR))
                            + ")")
                    .toList();
            return army.name() + " deployed from reserve in the " + area + ": " + Words.list(placed) + ".";
        }
    }

    @Doc("A deployment had no chit this turn, and will arrive a turn later. Secret.")
    @News(2)
    public record ReserveStalled(Seat side, int deployment, int turn) implements SideEvent, Narration<Battle> {

        @Override
        public String summary(Battle battle) {
            return "Deployment " + deployment + " of " + battle.nameOf(side) + " had no chit on turn " + turn
                    + ", and is stuck.";
        }
    }
}
