package muster.campaign.forces;

import muster.campaign.map.PlaceId;
import muster.game.Seat;

/** An army or a fleet. */
public sealed interface Force permits Army, Fleet {
    ForceId id();

    String name();

    Seat country();

    PlaceId at();
}
