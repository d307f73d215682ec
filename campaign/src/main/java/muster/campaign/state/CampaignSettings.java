package muster.campaign.state;

/** What a set-up gives under a system's id in {@code systems}. Each figure is a field with a default. */
public interface CampaignSettings {}
