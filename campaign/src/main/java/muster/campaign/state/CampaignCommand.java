package muster.campaign.state;

import muster.game.PlayCommand;

/** A command of a campaign. */
public interface CampaignCommand extends PlayCommand<Campaign> {}
