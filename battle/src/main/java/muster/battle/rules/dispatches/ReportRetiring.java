package muster.battle.rules.dispatches;

import java.util.ArrayList;
import java.util.List;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.TableReports;
import muster.game.Action;
import muster.game.Draft;
import muster.game.Routine;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Form;
import org.jspecify.annotations.Nullable;

@Doc(
        "Reports whether your side has units retiring, which modifies the roll for a reply. It stands until you report again.")
@Routine
public record ReportRetiring(
        boolean retiring,

        @Doc("A bot's side, when you report for it.") @Nullable
        Seat side) implements BattleCommand {
    @Override
    public void decide(Draft<Battle> draft) {
        Side army = Checks.mindedSide(draft, side);
        Checks.fighting(draft.play());
        draft.emit(new RetiringReported(army.id(), retiring));
    }

    /** Offered while it matters: when a request is out, or a report is there to withdraw. */
    static List<Action> offer(Battle battle, Sight sight) {
        boolean awaited = Headquarters.all(battle).stream()
                .anyMatch(staff -> !staff.bag().replies().isEmpty());
        List<Action> actions = new ArrayList<>();
        for (Side side : TableReports.sides(battle, sight)) {
            boolean retiring = Postbags.of(battle, side.id()).retiring();
            if (awaited || retiring) {
                String label = retiring ? "Report that no units are retiring" : "Report units retiring";
                actions.add(TableReports.offer(label, Form.of(new ReportRetiring(!retiring, side.id())), side, sight));
            }
        }
        return actions;
    }

    @Doc("A side reported whether it has units retiring.")
    public record RetiringReported(Seat side, boolean retiring) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return Postbags.change(battle, side, bag -> bag.withRetiring(retiring));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " reported " + (retiring ? "units" : "no units") + " retiring.";
        }
    }
}
