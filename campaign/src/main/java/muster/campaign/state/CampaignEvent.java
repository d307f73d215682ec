package muster.campaign.state;

import muster.game.PlayEvent;

/** An event of a campaign. */
public interface CampaignEvent extends PlayEvent<Campaign> {}
