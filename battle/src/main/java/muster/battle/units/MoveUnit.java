package muster.battle.units;

import java.util.Comparator;
import java.util.List;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Phase;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Routine;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Form;
import org.jspecify.annotations.Nullable;

@Doc("Reports that one of your units on the table has moved, and the zone where it now stands.")
@Routine
public record MoveUnit(
        UnitId unit,
        Zone zone,

        @Doc("A bot's side, when you move its figures.") @Nullable
        Seat side) implements BattleCommand {
    @Override
    public void decide(Draft<Battle> draft) {
        Side army = Checks.reportedSide(draft, side);
        Unit moving = army.unitOnTable(unit, draft.sight());
        check(draft.play(), army, moving, zone);
        draft.emit(new UnitMoved(army.id(), unit, moving.zone(), zone), army.audienceOf(moving));
    }

    /** Refuses what any rule system has against this unit ending a move in that zone. */
    public static void check(Battle battle, Side side, Unit unit, Zone to) {
        battle.systems().forEach(system -> system.checkMove(battle, side, unit, to));
    }

    /** The same, for a move that crosses into no other zone. */
    public static void check(Battle battle, Side side, Unit unit) {
        check(battle, side, unit, unit.zone());
    }

    public static List<Unit> movable(Battle battle, Side side, Sight sight) {
        return Refusal.passing(side.onTable(sight), unit -> check(battle, side, unit));
    }

    /** One zone nearer to the goal, if the unit may go there. */
    private static Zone step(Battle battle, Side side, Unit unit, Zone goal) {
        Zone next = unit.zone().toward(goal);
        return Refusal.passes(() -> check(battle, side, unit, next)) ? next : unit.zone();
    }

    public static void offer(Battle battle, Side side, Offers offers) {
        List<Unit> movable = movable(battle, side, offers.sight());
        Zone goal = battle.enemyOf(side.id()).onTable(offers.sight()).stream()
                .map(enemy -> enemy.zone().opposite())
                .findFirst()
                .orElse(Zone.CENTRE);
        movable.stream()
                .min(Comparator.comparing(unit -> unit.zone() == goal))
                .map(unit -> Form.of(new MoveUnit(unit.id(), step(battle, side, unit, goal), side.id())))
                .ifPresent(form -> offers.add("Move a unit", form.oneOf("unit", Unit.choices(movable))));
    }

    @Doc("A unit moved on the table.")
    public record UnitMoved(Seat side, UnitId unit, Zone from, Zone zone) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            Battle moved = battle.changeUnit(side, unit, held -> held.in(zone));
            return moved.with(moved.clock().afterMoveBy(side));
        }

        /** What is ordered in the command phase is carried out in the next. */
        @Override
        public int weight(Battle battle, Seat seat) {
            return battle.clock().phase() == Phase.COMMAND ? 3 : 2;
        }

        @Override
        public String summary(Battle battle) {
            String where = from == zone ? "within the " + zone : "from the " + from + " to the " + zone;
            return battle.nameOf(side, unit) + " moved " + where + ".";
        }
    }
}
