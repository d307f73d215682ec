package muster.game.rows;

import muster.game.Seat;
import org.jspecify.annotations.Nullable;

/**
 * Which sightings are wanted. Null stands for all.
 *
 * @param country the one that saw
 * @param voided whether those that lie wholly in voided play are wanted too
 */
public record SightingFilter(
        @Nullable String force, @Nullable Seat country, boolean voided) {
    public boolean keeps(Seat seer) {
        return country == null || country.equals(seer);
    }

    public boolean keepsForce(@Nullable String id) {
        return force == null || force.equals(id);
    }
}
