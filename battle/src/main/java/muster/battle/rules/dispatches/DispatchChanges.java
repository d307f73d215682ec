package muster.battle.rules.dispatches;

import java.util.ArrayList;
import java.util.List;
import muster.battle.Battle;
import muster.battle.Checks;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Titled;
import muster.game.Change;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** The facts of a side's dispatches that the umpire can set right. */
public final class DispatchChanges {
    private DispatchChanges() {}

    private static Headquarters staff(Draft<Battle> draft, Seat side) {
        Checks.fighting(draft.play());
        return Headquarters.of(draft.play(), side);
    }

    static List<Form> forms(Headquarters staff, Sight sight) {
        if (!Refusal.passes(() -> Checks.fighting(staff.battle()))) {
            return List.of();
        }
        Side side = staff.side();
        List<Form> forms = new ArrayList<>();
        forms.add(Form.of(new SetCommandPoints(side.id(), staff.pointsLeft()))
                .titled("The command points of " + side.name()));
        List<DispatchWriter.HeldBrigade> away = staff.stillAway();
        if (sight.knows(side.id()) && !away.isEmpty()) {
            forms.add(Form.of(new SetBrigade(
                            side.id(), away.get(0).id(), staff.battle().turn() + 1))
                    .titled("A brigade of " + side.name())
                    .oneOf("brigade", Titled.choices(away)));
        }
        return forms;
    }

    @Doc("Sets how many command points a commander has left this turn.")
    public record SetCommandPoints(
            Seat side, @Range(max = 100) int points) implements Change<Battle> {
        @Override
        public void make(Draft<Battle> draft) {
            draft.emit(new CommandPointsAmended(
                    staff(draft, side).seat(), draft.play().turn(), points));
        }
    }

    @Doc("Sets the turn on which a brigade is due.")
    public record SetBrigade(
            Seat side,
            BrigadeId brigade,

            @Doc("If left out, it hasn't been sent.") @Range(min = 1) @Nullable
            Integer turn)
            implements Change<Battle> {
        @Override
        public void make(Draft<Battle> draft) {
            Headquarters staff = staff(draft, side);
            Checks.inSight(staff.side(), draft.sight(), "brigades", "them");
            Refusal.unless(
                    Titled.find(staff.stillAway(), brigade).isPresent(),
                    "no-such-brigade",
                    staff.side().name() + " has no brigade '" + brigade + "' still to come.");
            draft.emit(new BrigadeAmended(side, brigade, turn), staff.settings().readersOf(side));
        }
    }

    @Doc("The umpire set a commander's points for this turn right.")
    public record CommandPointsAmended(Seat side, int turn, int left) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            int excess = Headquarters.of(battle, side).pointsLeft() - left;
            return Postbags.change(battle, side, bag -> bag.spending(turn, excess));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " now has " + Words.count(left, "command point") + " left.";
        }
    }

    @Doc("The umpire set a brigade's turn right. As secret as a reply.")
    public record BrigadeAmended(
            Seat side, BrigadeId brigade, @Nullable Integer turn) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return Postbags.change(battle, side, bag -> bag.promising(brigade, turn));
        }

        @Override
        public String summary(Battle battle) {
            return Headquarters.of(battle, side).writer().title(brigade) + " (" + battle.nameOf(side) + ") is now "
                    + (turn == null ? "not on its way." : "due on turn " + turn + ".");
        }
    }
}
