package muster.campaign.state;

/** What one seat knows of a system, under its id in the view's {@code systems}. */
public interface CampaignSystemView {}
