package muster.campaign.state.events;

import muster.campaign.state.CampaignEvent;
import muster.game.Seat;

/** An event of one country's own doing, which tells it nothing of the others. */
public interface CountryEvent extends CampaignEvent {
    Seat country();

    @Override
    default boolean informs(Seat seat) {
        return !seat.equals(country());
    }
}
