package muster.battle.result;

import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.game.Citation;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.ServerCommand;
import muster.game.desk.Halt;
import muster.game.desk.Rewind;
import muster.game.form.Doc;

/** What a campaign does to one of its battles. Each command cites the campaign's entry that caused it. */
public final class FromCampaign {
    /** The code of the refusal to correct, alone, a battle that its campaign has settled. */
    public static final String HELD = "held-by-campaign";

    private FromCampaign() {}

    /** A campaign settles a battle in the very transaction that ends it, so one that has ended is held or annulled. */
    public static void requireNotHeld(Battle battle) {
        Result result = battle.result();
        if (result != null && battle.terms().origin() != null) {
            Refusal.unless(
                    result.how() != Result.How.ANNULLED,
                    "annulled",
                    "The campaign has annulled this battle, so it can't be taken up again.");
            throw Refusal.of(HELD, "The campaign holds this battle's result.");
        }
    }

    @Doc("The campaign no longer counts this battle.")
    public record AnnulBattle(Citation cause) implements BattleCommand, ServerCommand {
        @Override
        public void decide(Draft<Battle> draft) {
            Ending.end(draft, null, Result.How.ANNULLED);
        }
    }

    @Doc("The campaign no longer holds this battle's result, so it stands as before that was reported.")
    public record ReopenBattle(Citation cause) implements BattleCommand, ServerCommand {
        @Override
        public void decide(Draft<Battle> draft) {
            Result result = draft.play().result();
            if (result == null) {
                throw Refusal.of("not-ended", "Only a battle that has ended can be reopened.");
            }
            Rewind.carryOut(
                    draft,
                    result.reportedAt() - 1,
                    "Entry " + cause.entry() + " of the campaign reopened this battle.");
        }
    }

    @Doc("The campaign was paused or resumed.")
    public record FollowPause(boolean paused, Citation cause) implements BattleCommand, ServerCommand {
        @Override
        public void decide(Draft<Battle> draft) {
            draft.emit(paused ? new Halt.GamePaused(true) : new Halt.GameResumed(true));
        }
    }
}
