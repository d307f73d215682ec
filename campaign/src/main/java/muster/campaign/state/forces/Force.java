package muster.campaign.state.forces;

import muster.campaign.state.map.PlaceId;
import muster.game.Seat;

/** An army or a fleet. */
public sealed interface Force permits Army, Fleet {
    ForceId id();

    String name();

    Seat country();

    PlaceId at();
}
