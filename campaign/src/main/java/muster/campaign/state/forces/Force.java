package muster.campaign.state.forces;

import muster.campaign.state.map.PlaceId;
import muster.game.Seat;
import muster.game.form.Choice;

/** An army or a fleet. */
public sealed interface Force extends Choice.Item permits Army, Fleet {
    @Override
    ForceId id();

    Seat country();

    PlaceId at();
}
