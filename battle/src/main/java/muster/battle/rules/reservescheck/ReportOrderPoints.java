package muster.battle.rules.reservescheck;

import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.game.Action;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Routine;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc("Reports how many Order Points the defender has left in this turn, in place of the usual number.")
@Routine
public record ReportOrderPoints(
        @Range(max = 100) int points,

        @Doc("A bot's side, when you report for it.") @Nullable
        Seat side) implements BattleCommand {

    @Override
    public void decide(Draft<Battle> draft) {
        Seat army = Checks.mindedSide(draft, side).id();
        check(draft.play(), army);
        draft.emit(new OrderPointsReported(army, points));
    }

    private static void check(Battle battle, Seat side) {
        CheckedReserves.requireDefender(battle, side, "report Order Points");
        Checks.fighting(battle);
    }

    /** Listed only while the number can still bear on a check. */
    static void offer(Battle battle, Side side, Offers offers) {
        if (Refusal.passes(() -> check(battle, side.id()))
                && CheckedReserves.of(battle).checkedOn() != battle.turn()
                && !CheckedReserves.waiting(battle).isEmpty()) {
            int points = Math.max(1, CheckedReserves.orderPoints(battle));
            offers.add(Action.of("Report Order Points", new ReportOrderPoints(points, side.id())));
        }
    }

    @Doc("The defender has this many Order Points left in this turn.")
    public record OrderPointsReported(Seat side, int points) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return battle.changeState(
                    CheckedReserves.class,
                    old -> new CheckedReserves(old.checkedOn(), old.picker(), old.picked(), battle.turn(), points));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " reported " + Words.count(points, "Order Point") + " for this turn.";
        }
    }
}
