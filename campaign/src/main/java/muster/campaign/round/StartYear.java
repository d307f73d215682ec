package muster.campaign.round;

import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignCommand;
import muster.campaign.state.time.Season.CampaignStage;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.ServerCommand;
import muster.game.form.Doc;

@Doc("Starts the next year, with a new seed.")
public record StartYear() implements CampaignCommand, ServerCommand {
    @Override
    public void decide(Draft<Campaign> draft) {
        Refusal.unless(draft.play().season().is(CampaignStage.BETWEEN_YEARS), "wrong-stage", "The year has not ended.");
        // While a rerun holds a later year's secrets, their seed stays in use.
        if (draft.desk().secrets().hold() == null) {
            draft.reseed();
        }
        Rounds.beginNextYear(draft);
    }
}
