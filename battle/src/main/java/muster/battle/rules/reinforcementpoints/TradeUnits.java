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
import muster.battle.units.Casualties;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import muster.game.form.Range;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc("Trades a unit that has just arrived, and hasn't moved, for an enemy near its point. Both are destroyed.")
public record TradeUnits(
        UnitId unit,
        UnitId enemy,

        @Doc("In inches, from the enemy unit to the point.") @Range(max = 1_000)
        double distance,

        @Doc("A bot's side, when you move its figures.") @Nullable
        Seat side)
        implements BattleCommand {

    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Side army = Checks.mindedSide(draft, side);
        Checks.inPhase(battle, army.id(), Phase.MOVEMENT, "trade units");
        Unit arrived = army.unitOnTable(unit, draft.sight());
        Refusal.unless(
                EntryPoints.thisGo(battle).fresh().contains(unit),
                "not-just-arrived",
                "Only a unit that has just arrived at a point may trade, before it moves, and " + arrived.name()
                        + " is not one.");
        Side other = battle.enemyOf(army.id());
        Unit victim = other.unitOnTable(enemy, Sight.of(army.id()));
        int radius = ReinforcementPointsSettings.of(battle).radius();
        Refusal.unless(
                distance <= radius,
                "enemy-too-far",
                victim.name() + " must be within " + Words.inches(radius) + " of the point, not "
                        + Words.inches(distance) + ".");
        draft.emit(new UnitsTraded(army.id(), unit, enemy));
        Casualties.destroy(draft, army.id(), unit);
        Casualties.destroy(draft, other.id(), enemy);
    }

    /** Those of the side's units that may trade now. */
    static List<Unit> fresh(Battle battle, Side side) {
        List<UnitId> fresh = battle.clock().at(side.id(), Phase.MOVEMENT)
                ? EntryPoints.thisGo(battle).fresh()
                : List.of();
        return side.units(unit -> unit.onTable() && fresh.contains(unit.id()));
    }

    static void lapse(Draft<Battle> draft, Seat side, UnitId moved) {
        if (Unit.ids(fresh(draft.play(), draft.play().side(side))).contains(moved)) {
            draft.emit(new TradeForgone(side, moved));
        }
    }

    static void offer(Battle battle, Side side, Offers offers) {
        List<Unit> fresh = fresh(battle, side);
        List<Unit> enemies = battle.enemyOf(side.id()).units(unit -> unit.onTable() && unit.seen());
        if (fresh.isEmpty() || enemies.isEmpty()) {
            return;
        }
        int radius = ReinforcementPointsSettings.of(battle).radius();
        Form form = Form.of(new TradeUnits(fresh.get(0).id(), enemies.get(0).id(), radius, side.id()))
                .oneOf("unit", Unit.choices(fresh))
                .oneOf("enemy", Unit.choices(enemies))
                .between("distance", 0, radius);
        offers.add("Trade an arrival", form);
    }

    private static Battle settled(Battle battle, UnitId unit) {
        EntryPoints.PhaseDicing before = EntryPoints.thisGo(battle);
        return EntryPoints.withDicing(battle, before.rolls(), Frozen.without(before.fresh(), unit::equals));
    }

    @Doc("An arriving unit of `side` and an enemy near its point destroyed each other.")
    @News(3)
    public record UnitsTraded(Seat side, UnitId unit, UnitId enemy) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return settled(battle, unit);
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " traded "
                    + battle.side(side).unit(unit).name() + " for "
                    + battle.enemyOf(side).unit(enemy).name() + ".";
        }
    }

    @Doc("A unit moved on from its point, and can no longer trade.")
    @News(0)
    public record TradeForgone(Seat side, UnitId unit) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return settled(battle, unit);
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side, unit) + " moved on without a trade.";
        }
    }
}
