package muster.battle.rules.reservescheck;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Question;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.units.Arrivals;
import muster.game.Action;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;

@Doc("After a successful check, picks which of the defender's reserve units comes on.")
public record PickReserve(UnitId unit) implements BattleCommand {

    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Seat side = Checks.ownSide(draft).id();
        Checks.fighting(battle);
        Seat picker = CheckedReserves.awaited(battle)
                .orElseThrow(() -> Refusal.of("no-pick-due", "No reserves check is waiting for a pick."));
        if (!picker.equals(side)) {
            throw Refusal.notYours("The die gave this pick to " + battle.nameOf(picker) + ".");
        }
        Refusal.unless(
                CheckedReserves.waiting(battle).contains(unit),
                "not-in-reserve",
                "'" + unit + "' is not waiting in the defender's reserve.");
        ReservesCheckSettings settings = ReservesCheckSettings.of(battle);
        String where = settings.offBoardArtillery().contains(unit) ? "in support, off the board" : settings.where();
        draft.emit(new ReservePicked(side, unit));
        Arrivals.bringOn(draft, settings.defender(), List.of(unit), where, null);
    }

    /** In the example the defender picks its strongest unit, and the attacker the weakest. */
    static Optional<Question> question(Battle battle) {
        return CheckedReserves.awaited(battle).map(picker -> {
            Side defender = battle.side(ReservesCheckSettings.of(battle).defender());
            List<Unit> units = defender.units(CheckedReserves.waiting(battle));
            Comparator<Unit> strength = Comparator.comparing(Unit::strength);
            Unit best = Collections.max(units, picker.equals(defender.id()) ? strength : strength.reversed());
            Form form = Form.of(new PickReserve(best.id())).oneOf("unit", Unit.choices(units));
            return new Question(picker, "pick the reserve unit that arrives", Action.of("Pick a reserve unit", form));
        });
    }

    @Doc("`side` picked one of the defender's reserve units.")
    @News(0)
    public record ReservePicked(Seat side, UnitId unit) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return battle.changeState(
                    CheckedReserves.class,
                    old -> new CheckedReserves(
                            old.checkedOn(), null, Frozen.plus(old.picked(), unit), old.countedOn(), old.pointsLeft()));
        }

        @Override
        public String summary(Battle battle) {
            Side defender = battle.side(ReservesCheckSettings.of(battle).defender());
            return battle.nameOf(side) + " picked " + defender.unit(unit).name() + " from the reserve.";
        }
    }
}
