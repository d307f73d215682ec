package muster.battle.rules.dispatches;

import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Offers;
import muster.battle.SideEvent;
import muster.game.Action;
import muster.game.Draft;
import muster.game.Routine;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc("While your side is in play, reports command points that your commander spent on other things.")
@Routine
public record SpendCommandPoints(
        @Range(min = 1, max = 100) int points,
        @Doc("What for. Public.") @Range(min = 1) @Nullable String on) implements BattleCommand {
    @Override
    public void decide(Draft<Battle> draft) {
        Headquarters staff = Headquarters.ofSender(draft);
        check(staff, points);
        draft.emit(new CommandPointsSpent(staff.seat(), draft.play().turn(), points, on));
    }

    private static void check(Headquarters staff, int points) {
        staff.requireAble(points, "spend command points");
    }

    static void offer(Headquarters staff, Offers offers) {
        Form form = Form.of(new SpendCommandPoints(1, null)).between("points", 1, staff.pointsLeft());
        offers.addIf(() -> check(staff, 1), Action.of("Spend command points on other things", form));
    }

    @Doc("A commander spent command points on something other than dispatches.")
    public record CommandPointsSpent(
            Seat side, int turn, int points, @Nullable String on) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return Postbags.change(battle, side, bag -> bag.spending(turn, points));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " spent " + Words.count(points, "command point")
                    + (on == null ? "" : " on " + on) + ".";
        }
    }
}
