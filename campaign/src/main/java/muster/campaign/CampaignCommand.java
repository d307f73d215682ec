package muster.campaign;

import muster.game.PlayCommand;

/** A command of a campaign. */
public interface CampaignCommand extends PlayCommand<Campaign> {}
