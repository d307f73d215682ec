package muster.battle.rules.solocommands;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import muster.battle.Battle;
import muster.battle.SideEvent;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.units.Arrivals;
import muster.battle.units.HeldUnits;
import muster.game.Die;
import muster.game.Draft;
import muster.game.News;
import muster.game.RolledInTurn;
import muster.game.Seat;
import muster.game.Subject;
import muster.game.form.Doc;

/** Deals an army into its commands at the start. */
public final class Assigning {
    private Assigning() {}

    static void deal(Draft<Battle> draft, Seat side) {
        Battle battle = draft.play();
        List<UnitId> units = Unit.ids(HeldUnits.free(battle, battle.side(side), SoloCommands.ID));
        // The player sets out the figures, so he knows them all.
        Arrivals.show(draft, side, units);
        int most = Math.max(1, units.size() * SoloCommandsSettings.of(battle).largestCommand() / 100);
        Map<SoloCommand, Integer> sizes = new EnumMap<>(SoloCommand.class);
        int dealt = 0;
        while (dealt < units.size()) {
            UnitId unit = units.get(dealt);
            int roll = draft.rollInTurn(
                    purpose(battle, side),
                    Die.D6,
                    units.size() - dealt - 1,
                    Subject.of(Subject.Type.UNIT, unit),
                    Subject.of(side));
            SoloCommand command = SoloCommand.dealtBy(roll);
            // A unit that must roll again takes the next die.
            if (sizes.merge(command, 1, Integer::sum) <= most) {
                draft.emit(new UnitAssigned(side, unit, roll, command));
                dealt++;
            }
        }
    }

    private static String purpose(Battle battle, Seat side) {
        return "the commands of " + battle.nameOf(side);
    }

    @Doc("A unit of a solo army rolled for its command. `roll` is the one that stood.")
    @News(0)
    public record UnitAssigned(Seat side, UnitId unit, int roll, SoloCommand command)
            implements SideEvent, RolledInTurn<Battle> {
        @Override
        public Battle apply(Battle battle) {
            return SoloField.place(battle, side, List.of(unit), command);
        }

        @Override
        public List<Stood> stood(Battle battle) {
            return List.of(
                    new Stood(purpose(battle, side), roll, List.of(Subject.owned(Subject.Type.UNIT, unit, side))));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side, unit) + " rolled " + roll + ", and joined " + command.phrase() + ".";
        }
    }
}
