package muster.battle.rules.dispatches;

import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.game.Action;
import muster.game.Draft;
import muster.game.Routine;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;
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
        Side army = Checks.reportedSide(draft, side);
        draft.emit(new RetiringReported(army.id(), retiring));
    }

    /** Offered while it matters: when a request is out, or a report is there to withdraw. */
    static void offer(Battle battle, Side side, Offers offers) {
        boolean retiring = Postbags.of(battle, side.id()).retiring();
        if (retiring
                || Frozen.any(
                        Headquarters.all(battle),
                        staff -> !staff.bag().replies().isEmpty())) {
            String label = retiring ? "Report that no units are retiring" : "Report units retiring";
            offers.add(Action.of(label, new ReportRetiring(!retiring, side.id())));
        }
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
