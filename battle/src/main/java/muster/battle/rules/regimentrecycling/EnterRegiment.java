package muster.battle.rules.regimentrecycling;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Phase;
import muster.battle.RollRow;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.units.Arrivals;
import muster.game.Action;
import muster.game.Die;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.Subject;
import muster.game.form.Doc;
import muster.game.form.Form;
import org.jspecify.annotations.Nullable;

@Doc("In your movement phase, brings on a filled regiment, where a d6 on the Command Confusion table says.")
public record EnterRegiment(
        @Doc("The first that stands ready, if not given.") @Nullable
        UnitId unit) implements BattleCommand {
    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Seat side = Checks.ownSide(draft).id();
        List<UnitId> ready = checked(battle, side);
        UnitId regiment = requireNonNullElse(unit, ready.get(0));
        Refusal.unless(
                ready.contains(regiment),
                "regiment-not-filled",
                "'" + regiment + "' is not a filled regiment that waits to enter.");
        CorpsTally tally = CorpsTallies.of(battle, side).stream()
                .filter(held -> held.filled().contains(regiment))
                .findFirst()
                .orElseThrow();
        int face = draft.roll("command confusion", Die.D6, Subject.owned(Subject.Type.UNIT, regiment, side));
        ConfusionRow row =
                RollRow.read(battle.settings(RegimentRecyclingSettings.class).tableOf(tally.corps()), face);
        draft.emit(new ConfusionRolled(side, tally.id(), regiment, face, row.where()));
        Arrivals.bringOn(draft, side, List.of(regiment), row.where(), row.zone());
    }

    private static List<UnitId> checked(Battle battle, Seat side) {
        Checks.inPhase(battle, side, Phase.MOVEMENT, "bring on a regiment");
        List<UnitId> ready = CorpsTallies.of(battle, side).stream()
                .flatMap(tally -> tally.ready(battle).stream())
                .toList();
        Refusal.unless(
                !ready.isEmpty(),
                "regiment-not-filled",
                "A reserve regiment may enter only when its command's casualties would fill it, and you have none filled.");
        return ready;
    }

    static void offer(Battle battle, Side side, Offers offers) {
        if (!Refusal.passes(() -> checked(battle, side.id()))) {
            return;
        }
        List<Unit> ready = side.units(checked(battle, side.id()));
        Form form = Form.of(new EnterRegiment(ready.get(0).id())).oneOf("unit", Unit.choices(ready));
        offers.add(Action.of("Bring on a regiment", form).takenByBots());
    }

    @Doc("A filled regiment rolled for its entry zone. `UnitsArrived` follows.")
    public record ConfusionRolled(Seat side, CorpsId command, UnitId unit, int roll, String where)
            implements SideEvent, Revelation {
        @Override
        public Battle apply(Battle battle) {
            return CorpsTallies.change(battle, side, command, tally -> tally.releasing(unit));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side, unit) + " rolled " + roll + " for Command Confusion.";
        }
    }
}
