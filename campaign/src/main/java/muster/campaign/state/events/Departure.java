package muster.campaign.state.events;

import muster.campaign.state.CampaignEvent;
import muster.game.Seat;

/** An event by which a country goes out of the campaign. */
public interface Departure extends CampaignEvent {
    Seat country();
}
