package muster.campaign.state.map;

import muster.game.Seat;
import org.jspecify.annotations.Nullable;

/** A place with an owner. Its garrison follows from whether it lies sacked. */
public record City(Seat owner, @Nullable Integer sackedIn) {
    public boolean sacked() {
        return sackedIn != null;
    }

    public City ownedBy(Seat next) {
        return new City(next, sackedIn);
    }

    public City sackedIn(@Nullable Integer year) {
        return new City(owner, year);
    }
}
