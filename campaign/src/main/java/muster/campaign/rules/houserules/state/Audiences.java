package muster.campaign.rules.houserules.state;

import muster.game.Audience;
import muster.game.Seat;
import org.jspecify.annotations.Nullable;

/** Sums with audiences. */
public final class Audiences {
    private Audiences() {}

    public static Audience only(@Nullable Seat seat) {
        return seat == null ? Audience.NOBODY : Audience.of(seat);
    }

    /** The seats that are in both. They are sorted, so that the same seats make equal audiences. */
    public static Audience both(Audience one, Audience other) {
        return one.equals(Audience.ALL) && other.equals(Audience.ALL)
                ? Audience.ALL
                : new Audience((one.equals(Audience.ALL) ? other : one)
                        .seats().stream().filter(other::includes).sorted().toList());
    }

    public static boolean covers(Audience audience, Audience seats) {
        return seats.seats().stream().allMatch(audience::includes);
    }
}
