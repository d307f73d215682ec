package muster.campaign.state;

/** A system's own facts, which only its events change. */
public interface CampaignSystemState {}
