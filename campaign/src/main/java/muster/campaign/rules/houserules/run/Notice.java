package muster.campaign.rules.houserules.run;

import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignEvent;

/** An event that only tells. */
public interface Notice extends CampaignEvent {
    @Override
    default Campaign apply(Campaign campaign) {
        return campaign;
    }
}
