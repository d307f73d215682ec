package muster.battle.setup;

import java.util.List;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Unit;
import muster.battle.UnitSetup;
import muster.battle.setup.CreateBattle.RulesAgreed;
import muster.game.Action;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Routine;
import muster.game.Seat;
import muster.game.SecretChoice;
import muster.game.form.Doc;
import muster.game.form.Most;
import muster.game.form.Scalar;
import muster.game.form.Words;

@Doc("In set-up, replaces your roster and clears your set-up choices, so that not even the game's creator knows it.")
@Routine
public record Enlist(
        @Most(value = 1_000, of = "units a side") List<UnitSetup> units) implements BattleCommand, SecretChoice {
    @Override
    public void decide(Draft<Battle> draft) {
        Seat side = Checks.ownSide(draft).id();
        check(draft.play(), side);
        Faults faults = new Faults();
        faults.repeats(units, UnitSetup::id, "/units", "unit");
        checkPoints(draft.play().outcome().staging().points().getOrDefault(side, 0), faults);
        faults.refuseIfAny("faulty-roster");

        UnitsEnlisted enlisted = new UnitsEnlisted(side, units);
        Battle next = enlisted.apply(draft.play());
        // Judged as a fresh set-up, since the side's choices so far are about to be cleared.
        SetupCheck.rules(new RulesAgreed(next.settings()).apply(next), faults.under("/rules"), index -> faults);
        faults.refuseIfAny("faulty-roster");
        draft.confide(side, enlisted);
    }

    private static void check(Battle battle, Seat side) {
        Checks.settingUp(battle, side);
        Refusal.unless(
                !battle.ofArmies(),
                "campaign-roster",
                "In a campaign's battle the units are the armies' elements, and can't be replaced.");
    }

    public static void offer(Battle battle, Side side, Offers offers) {
        if (Refusal.passes(() -> check(battle, side.id()))) {
            offers.add(Action.of(
                    "Replace your roster",
                    new Enlist(side.units().stream().map(Unit::listed).toList())));
        }
    }

    @Doc("A side has a new roster. Secret.")
    @News(0)
    public record UnitsEnlisted(Seat side, List<UnitSetup> units) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return battle.changeSide(
                    side,
                    army -> army.withUnits(units.stream().map(Unit::offTable).toList()));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " enlisted " + Words.count(units.size(), "unit") + ".";
        }
    }

    private void checkPoints(int most, Faults faults) {
        double total = 0;
        for (int i = 0; i < units.size() && most > 0; i++) {
            Scalar points = units.get(i).traits().get("points");
            if (points != null && points.value() instanceof Number cost && cost.doubleValue() >= 0) {
                total += cost.doubleValue();
            } else {
                faults.add(
                        "/units/" + i + "/traits",
                        "Lists are limited to " + most + " points, so '"
                                + units.get(i).id() + "' needs a number for its 'points' trait.");
            }
        }
        faults.unless(
                total <= most,
                "/units",
                "The list costs " + new Scalar(total).text() + " points, and may cost " + most + ".");
    }
}
