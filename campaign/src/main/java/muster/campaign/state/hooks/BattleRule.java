package muster.campaign.state.hooks;

import java.util.List;
import java.util.Optional;
import muster.campaign.state.Campaign;
import muster.campaign.state.Clash;
import muster.campaign.state.Contingent;
import muster.campaign.state.Engagement;
import muster.campaign.state.forces.Army;
import muster.campaign.state.map.PlaceId;
import muster.game.Draft;
import muster.game.Seat;

/** For a system that has a say in a battle, or in what follows from it. */
public interface BattleRule {

    /** When an army or a fleet attacks, however that is then settled. */
    default void onAttack(Draft<Campaign> draft, Seat attacker, Seat defender) {}

    /** Troops that are sent to a battle from elsewhere. */
    default List<Contingent> reinforcements(Campaign campaign, Clash clash) {
        return List.of();
    }

    /** Once the campaign has taken a battle's result and struck off its dead. */
    default void onBattleSettled(Draft<Campaign> draft, Engagement battle) {}

    /** Where a beaten army goes: its own place to stay, and nowhere to surrender. */
    default Optional<PlaceId> retreat(Campaign campaign, Engagement battle, Army army, Optional<PlaceId> usual) {
        return usual;
    }

    /** Lets something else become of a city that is about to be taken, and says whether it did. */
    default boolean sparesCity(Draft<Campaign> draft, PlaceId place, Seat taker) {
        return false;
    }
}
