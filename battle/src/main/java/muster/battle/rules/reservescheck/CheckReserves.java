package muster.battle.rules.reservescheck;

import java.util.List;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.game.Action;
import muster.game.Die;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Subject;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc("Once a turn, in any of its own phases, the defender spends Order Points to dice for one reserve unit.")
public record CheckReserves(
        @Doc("A second point lowers the target.") @Default("1") @Range(min = 1, max = 2)
        int orderPoints) implements BattleCommand {

    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Seat side = Checks.ownSide(draft).id();
        check(battle, side);
        int target = CheckedReserves.target(battle, orderPoints);
        int roll = draft.roll("reserves check", Die.D6, Subject.of(side));
        Seat picker = roll < target
                ? null
                : roll % 2 == 1 ? side : battle.enemyOf(side).id();
        int left = CheckedReserves.orderPoints(battle) - orderPoints;
        draft.emit(new ReservesChecked(side, orderPoints, left, roll, target, picker != null, picker));
    }

    private void check(Battle battle, Seat side) {
        CheckedReserves.requireDefender(battle, side, "check for reserves");
        Checks.fighting(battle);
        Refusal.unless(
                side.equals(battle.clock().inPlay()),
                "not-in-play",
                "You may check for reserves only in your own phases. " + Checks.now(battle));
        Refusal.unless(
                CheckedReserves.of(battle).checkedOn() != battle.turn(),
                "already-checked",
                "You may check for reserves only once a turn.");
        Refusal.unless(!CheckedReserves.waiting(battle).isEmpty(), "no-reserves", "You have no units left in reserve.");
        int points = CheckedReserves.orderPoints(battle);
        Refusal.unless(
                orderPoints <= points,
                "too-few-order-points",
                "You have " + Words.count(points, "Order Point") + " left this turn, and can't spend " + orderPoints
                        + ".");
        int target = CheckedReserves.target(battle, orderPoints);
        Refusal.unless(
                target <= Die.D6.sides(),
                "target-out-of-reach",
                "The target would be " + target + ", which a d6 can't reach.");
    }

    /** One for each price, since their chances differ. */
    static void offer(Battle battle, Side side, Offers offers) {
        Refusal.passing(
                        List.of(new CheckReserves(1), new CheckReserves(2)),
                        command -> command.check(battle, side.id()))
                .forEach(command -> offers.add(command.action(battle)));
    }

    private Action action(Battle battle) {
        String price = Words.count(orderPoints, "Order Point");
        Form form = Form.of(this).only("orderPoints", orderPoints, price).requiring("orderPoints");
        return Action.of("Check for reserves with " + price, form)
                .withChance(Math.min(6, 7 - CheckedReserves.target(battle, orderPoints)) / 6.0)
                .takenByBots();
    }

    @Doc("The defender diced for a reserve unit.")
    @News(2)
    public record ReservesChecked(
            Seat side,
            @Doc("How many it spent.") int orderPoints,
            int orderPointsLeft,
            int roll,
            int target,
            boolean success,

            @Doc("On a success, who picks the unit: the defender on an odd roll, and the attacker on an even one.")
            @Nullable
            Seat picker)
            implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return battle.changeState(
                    CheckedReserves.class,
                    old -> new CheckedReserves(battle.turn(), picker, old.picked(), battle.turn(), orderPointsLeft));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " spent " + Words.count(orderPoints, "Order Point") + " and rolled " + roll
                    + " for reserves, needing " + target
                    + (picker == null ? ": nothing comes." : ": the pick falls to " + battle.nameOf(picker) + ".");
        }
    }
}
