package muster.battle.rules.dispatches;

import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Offers;
import muster.battle.SideEvent;
import muster.game.Action;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Words;

@Doc("While your side is in play, has your commander write for reinforcements. It costs command points.")
public record SendRequest() implements BattleCommand {
    @Override
    public void decide(Draft<Battle> draft) {
        Headquarters staff = Headquarters.ofSender(draft);
        check(staff);
        int turn = draft.play().turn();
        draft.emit(new RequestSent(
                staff.seat(),
                turn,
                staff.settings().sendCost(),
                turn + staff.settings().replyTurns()));
    }

    private static void check(Headquarters staff) {
        staff.requireAble(staff.settings().sendCost(), "send a request");
        int most = staff.settings().requestsAtOnce();
        Refusal.unless(
                staff.bag().replies().size() < most,
                "request-out",
                "Only " + Words.count(most, "request") + " may be out at a time: read a reply first.");
    }

    static void offer(Headquarters staff, Offers offers) {
        Action action = Action.of("Write to " + staff.writer().writesTo(), new SendRequest());
        // A bot writes until the brigades are there: to stop at a promise would give the reply away.
        offers.addIf(() -> check(staff), staff.stillAway().isEmpty() ? action : action.takenByBots());
    }

    @Doc("A commander sent a request for reinforcements.")
    public record RequestSent(
            Seat side,
            int turn,
            int cost,

            @Doc("The turn from which the reply can be read.")
            int replyTurn) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return Postbags.change(
                    battle, side, bag -> bag.spending(turn, cost).withReplies(Frozen.plus(bag.replies(), replyTurn)));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " wrote to "
                    + Headquarters.of(battle, side).writer().writesTo() + ". The reply is there on turn " + replyTurn
                    + ".";
        }
    }
}
