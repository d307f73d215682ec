package muster.campaign.state;

/**
 * Something that another country has put to a country. It is on the to-do list, and play doesn't wait for it.
 *
 * @param suitsABot whether a bot accepts it, where otherwise it declines. Either answer must close it
 */
public record Offer(String summary, CampaignCommand accept, CampaignCommand decline, boolean suitsABot) {}
