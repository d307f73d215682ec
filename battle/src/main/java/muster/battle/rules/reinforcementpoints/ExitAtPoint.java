package muster.battle.rules.reinforcementpoints;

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
import muster.battle.units.Arrivals;
import muster.battle.units.Casualties;
import muster.battle.units.MoveUnit;
import muster.game.Draft;
import muster.game.Narration;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc(
        "In your movement phase, takes a unit off the table at an enemy point. It is destroyed, with the next unit in that queue.")
public record ExitAtPoint(
        UnitId unit,

        @Doc("The number of the enemy's point.") @Range(min = 1)
        int point,

        @Doc("A bot's side, when you move its figures.") @Nullable
        Seat side)
        implements BattleCommand {

    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Side army = Checks.mindedSide(draft, side);
        Seat enemy = battle.enemyOf(army.id()).id();
        Checks.inPhase(battle, army.id(), Phase.MOVEMENT, "leave at an enemy point");
        MoveUnit.check(battle, army, army.unitOnTable(unit, draft.sight()));
        Refusal.unless(
                open(battle, EntryPoints.point(battle, enemy, point)),
                "queue-empty",
                "No unit waits at point " + point + " of " + battle.nameOf(enemy) + ", so none may leave there.");
        Arrivals.show(draft, army.id(), List.of(unit));
        draft.emit(new UnitExited(army.id(), unit, point));
        Casualties.destroy(draft, army.id(), unit);
        EntryPoints.queue(battle, enemy, point).stream().findFirst().ifPresent(head -> {
            Arrivals.show(draft, enemy, List.of(head));
            Casualties.destroy(draft, enemy, head);
        });
        EmptyQueues.declare(draft);
    }

    private static boolean open(Battle battle, EntryPoint point) {
        return !point.empty() || !ReinforcementPointsSettings.of(battle).exitNeedsQueue();
    }

    static void offer(Battle battle, Side side, Offers offers) {
        if (!battle.clock().at(side.id(), Phase.MOVEMENT)) {
            return;
        }
        List<EntryPoint> points = EntryPoints.of(battle)
                .placed(battle.enemyOf(side.id()).id())
                .stream()
                .filter(point -> open(battle, point))
                .toList();
        List<Unit> raiders = MoveUnit.movable(battle, side, offers.sight());
        if (points.isEmpty() || raiders.isEmpty()) {
            return;
        }
        Form form = Form.of(new ExitAtPoint(raiders.get(0).id(), points.get(0).number(), side.id()))
                .oneOf("unit", Unit.choices(raiders))
                .oneOf("point", Choice.of(points, EntryPoint::number, EntryPoint::title));
        offers.add("Leave at an enemy point", form);
    }

    @Doc("A unit of `side` left the table at the enemy's `point`.")
    @News(3)
    public record UnitExited(Seat side, UnitId unit, int point) implements SideEvent, Narration<Battle> {

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side, unit) + " left the table at point " + point + " of "
                    + battle.enemyOf(side).name() + ".";
        }
    }
}
