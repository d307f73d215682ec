package muster.campaign.state.queries;

import muster.campaign.state.Campaign;
import muster.campaign.state.forces.Headcount;
import muster.game.Refusal;
import muster.game.RuleChange;
import muster.game.Seat;

/**
 * How many forces a country may come by outside the muster. Each country is counted by itself, so that a refusal tells nothing
 * that fog hides.
 */
public final class ForceLimits {
    /** A view lists every element. */
    public static final int MOST_ELEMENTS = 30_000;

    /** With more armies than this in one place, an action doesn't list them as choices for each force there. */
    public static final int MOST_LISTED = 30;

    private static final int MOST_OF_A_KIND = 1_000;
    private static final int MOST_ELEMENTS_IN_ALL = 2 * MOST_ELEMENTS;

    private ForceLimits() {}

    /** Before it gets a new army of so many elements. */
    public static void requireRoomForArmy(Campaign campaign, Seat country, int elements) {
        Headcount armies = campaign.forces().countArmies(country);
        requireArmies(campaign, armies.forces() + 1);
        require(
                campaign,
                Math.max(armies.elements(), campaign.country(country).roll().size()) + elements <= MOST_ELEMENTS,
                "A country may have 30,000 elements at most, counting all the named units that it has had.");
    }

    public static void requireArmies(Campaign campaign, int count) {
        require(campaign, count <= MOST_OF_A_KIND, "A country may have 1,000 armies at most.");
    }

    public static void requireRoomForFleet(Campaign campaign, Seat country) {
        require(
                campaign,
                campaign.forces().countFleets(country).forces() < MOST_OF_A_KIND,
                "A country may have 1,000 fleets at most.");
    }

    /** Whether all the armies together are more than a house rule, or mobilising by itself, may make them. */
    public static boolean overfull(Campaign campaign, int moreElements) {
        return campaign.uses(RuleChange.FORCES_HAVE_LIMITS)
                && campaign.forces().count().elements() + moreElements > MOST_ELEMENTS_IN_ALL;
    }

    private static void require(Campaign campaign, boolean within, String limit) {
        Refusal.unless(within || !campaign.uses(RuleChange.FORCES_HAVE_LIMITS), "too-many-forces", limit);
    }
}
