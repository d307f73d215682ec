package muster.battle.rules.solocommands;

import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Clock;
import muster.battle.Offers;
import muster.battle.OpenEvent;
import muster.battle.Phase;
import muster.battle.Side;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Routine;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc("Reports an enemy close to a solo side's commander-in-chief, which wakes its Reserve.")
@Routine
public record ReportThreat(
        @Doc("In inches.") @Range(max = 1_000) double distance,

        @Doc("A bot's side, when you report for it.") @Nullable
        Seat side)
        implements BattleCommand {
    @Override
    public void decide(Draft<Battle> draft) {
        Side army = Checks.mindedSide(draft, side);
        check(draft.play(), army);
        int within = SoloCommandsSettings.of(draft.play()).wakeDistance();
        Refusal.unless(
                distance <= within,
                "too-far",
                "The Reserve wakes only for an enemy within " + within + " inches of the commander-in-chief.");
        draft.emit(new ReserveActivated(army.id()));
    }

    private static void check(Battle battle, Side side) {
        SoloArmy army = SoloArmies.of(battle, side.id());
        Checks.fighting(battle);
        Refusal.unless(!army.awake(), "already-awake", "The Reserve of " + side.name() + " is already awake.");
    }

    /** Listed when it is likely, which is while the enemy moves and fights. */
    static void offer(Battle battle, Side side, Offers offers) {
        Clock clock = battle.clock();
        if (side.id().equals(clock.inPlay())
                || clock.phase() == Phase.COMMAND
                || !Refusal.passes(() -> check(battle, side))) {
            return;
        }
        int within = SoloCommandsSettings.of(battle).wakeDistance();
        Form form = Form.of(new ReportThreat(within, side.id())).between("distance", 0, within);
        offers.add("Report an enemy near the commander-in-chief", form);
    }

    @Doc("The Reserve woke. From now on it takes orders as a command of its own, and no zone can call on it.")
    @News(3)
    public record ReserveActivated(Seat side) implements OpenEvent {
        @Override
        public Battle apply(Battle battle) {
            return SoloArmies.change(battle, side, SoloArmy::woken);
        }

        @Override
        public String summary(Battle battle) {
            return "The Reserve of " + battle.nameOf(side) + " woke: an enemy is near the commander-in-chief.";
        }
    }
}
