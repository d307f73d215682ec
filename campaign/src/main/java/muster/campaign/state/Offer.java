package muster.campaign.state;

import muster.game.Audience;

/**
 * Something that another country has put to a country. It is on the to-do list, and play doesn't wait for it.
 *
 * @param what ends the sentence "Rome must answer …"
 * @param suitsABot whether a bot accepts it, where otherwise it declines. Either answer must close it
 */
public record Offer(
        String summary,
        String what,
        Audience knownTo,
        CampaignCommand accept,
        CampaignCommand decline,
        boolean suitsABot) {}
