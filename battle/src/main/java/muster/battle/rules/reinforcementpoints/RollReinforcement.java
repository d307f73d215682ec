package muster.battle.rules.reinforcementpoints;

import java.util.List;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Phase;
import muster.battle.Side;
import muster.battle.SideEvent;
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
import muster.game.form.Frozen;
import muster.game.form.Range;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc("In your movement phase, dices for the head of the queue at one of your points.")
public record RollReinforcement(@Range(min = 1) int point) implements BattleCommand {

    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Seat side = Checks.ownSide(draft).id();
        EntryPoint at = checked(battle, side);
        ReinforcementPointsSettings settings = ReinforcementPointsSettings.of(battle);
        int roll = draft.roll("reinforcement", Die.D6, Subject.of(side));
        UnitId head = roll >= settings.target(at)
                ? EntryPoints.queue(battle, side, point).get(0)
                : null;
        draft.emit(new ReinforcementRolled(side, point, roll, settings.target(at), head != null, head));
        if (head != null) {
            String where = "within " + Words.inches(settings.radius()) + " of " + at.title();
            Arrivals.bringOn(draft, side, List.of(head), where, at.zone());
            EmptyQueues.declare(draft);
        }
    }

    private EntryPoint checked(Battle battle, Seat side) {
        Checks.inPhase(battle, side, Phase.MOVEMENT, "dice for reinforcements");
        int most = ReinforcementPointsSettings.of(battle).rollsPerPhase();
        Refusal.unless(
                EntryPoints.thisGo(battle).rolls() < most,
                "no-rolls-left",
                "You have had your " + Words.count(most, "roll") + " for reinforcements in this phase.");
        EntryPoint at = EntryPoints.point(battle, side, point);
        Refusal.unless(
                !EntryPoints.queue(battle, side, point).isEmpty(),
                "queue-empty",
                "No unit waits at point " + point + ".");
        return at;
    }

    /** One for each point, since their chances differ. */
    static void offer(Battle battle, Side side, Offers offers) {
        for (EntryPoint at : EntryPoints.of(battle).placed(side.id())) {
            RollReinforcement roll = new RollReinforcement(at.number());
            if (Refusal.passes(() -> roll.checked(battle, side.id()))) {
                offers.add(Action.of("Dice at " + at.title(), Form.of(roll).only("point", at.number(), at.title()))
                        .withChance((7 - ReinforcementPointsSettings.of(battle).target(at)) / 6.0)
                        .takenByBots());
            }
        }
    }

    @Doc("A side diced at one of its points. On a success, `unit` is the one that arrives.")
    public record ReinforcementRolled(
            Seat side,
            int point,
            int roll,
            int target,
            boolean success,
            @Nullable UnitId unit) implements SideEvent, Revelation {
        @Override
        public Battle apply(Battle battle) {
            EntryPoints.PhaseDicing before = EntryPoints.thisGo(battle);
            return EntryPoints.withDicing(
                    battle, before.rolls() + 1, unit == null ? before.fresh() : Frozen.plus(before.fresh(), unit));
        }

        /** The unit that comes is told as it arrives. */
        @Override
        public int weight(Seat seat) {
            return success ? 1 : 2;
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " rolled " + roll + " at point " + point + ", needing " + target
                    + (success ? "." : ": nothing comes.");
        }
    }
}
