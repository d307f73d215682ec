package muster.battle.rules.solocommands;

import java.util.List;
import muster.battle.Battle;
import muster.battle.SideEvent;
import muster.battle.UnitId;
import muster.battle.units.Arrivals;
import muster.game.Die;
import muster.game.Draft;
import muster.game.Narration;
import muster.game.Seat;
import muster.game.Subject;
import muster.game.form.Doc;

/** Reinforcements arrive on a d6 below the turn's number, and another d6 places them. */
public final class Reinforcing {
    private Reinforcing() {}

    static void roll(Draft<Battle> draft, Seat side) {
        Battle battle = draft.play();
        List<UnitId> waiting =
                Arrivals.waiting(battle, side, SoloArmies.of(battle, side).reinforcements());
        if (SoloCommandsSettings.of(battle).eachUnit()) {
            waiting.forEach(unit -> roll(
                    draft, side, List.of(unit), battle.side(side).unit(unit).name()));
        } else if (!waiting.isEmpty()) {
            roll(draft, side, waiting, "the reinforcements of " + battle.nameOf(side));
        }
    }

    private static void roll(Draft<Battle> draft, Seat side, List<UnitId> body, String name) {
        int turn = draft.play().turn();
        int roll = draft.roll("the arrival of " + name, Die.D6, Subject.of(side));
        if (roll >= turn) {
            draft.emit(new ReinforcementsAwaited(side, turn, body, roll));
            return;
        }
        SoloCommand command = SoloCommand.joinedBy(draft.roll("the place of " + name, Die.D6, Subject.of(side)));
        draft.emit(new ReinforcementsArrived(side, turn, body, roll, command));
        Arrivals.bringOn(draft, side, body, command.phrase(), command.zone());
    }

    @Doc("A solo army's reinforcements didn't roll below the turn's number.")
    public record ReinforcementsAwaited(Seat side, int turn, List<UnitId> units, int roll)
            implements SideEvent, Narration<Battle> {

        @Override
        public String summary(Battle battle) {
            return "No sign of " + battle.side(side).names(units) + " (" + battle.nameOf(side) + "): they rolled "
                    + roll + ", needing less than " + turn + ".";
        }
    }

    @Doc("A solo army's reinforcements rolled below the turn's number, and joined a command.")
    public record ReinforcementsArrived(Seat side, int turn, List<UnitId> units, int roll, SoloCommand command)
            implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return SoloField.place(battle, side, units, command);
        }

        @Override
        public String summary(Battle battle) {
            return "Reinforcements for " + battle.nameOf(side) + " came: they rolled " + roll + ", needing less than "
                    + turn + ".";
        }
    }
}
