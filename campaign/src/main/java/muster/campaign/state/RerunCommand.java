package muster.campaign.state;

import muster.game.Draft;
import muster.game.Refusal;
import muster.game.ServerCommand;

/** A command that only a rerun sends. Play never goes on from one. */
public interface RerunCommand extends CampaignCommand, ServerCommand {
    @Override
    default void decide(Draft<Campaign> draft) {
        Refusal.unless(draft.rerunning(), "not-due", "No rerun is under way.");
        carryOut(draft);
    }

    void carryOut(Draft<Campaign> draft);
}
