package muster.campaign.state.hooks;

import java.util.Optional;
import muster.campaign.state.Campaign;
import muster.game.Seat;

/** For a system that has a say in how countries stand to each other. */
public interface DiplomacyRule {

    /** Whether two countries that would be hostile are not. It must hold both ways round, and be public. */
    default boolean keepsPeace(Campaign campaign, Seat one, Seat other) {
        return false;
    }

    /** Why a country may not do that to another, if it may not. */
    default Optional<String> forbids(Campaign campaign, Seat country, Deed deed, Seat other) {
        return Optional.empty();
    }

    default Optional<Seat> overlordOf(Campaign campaign, Seat country) {
        return Optional.empty();
    }
}
