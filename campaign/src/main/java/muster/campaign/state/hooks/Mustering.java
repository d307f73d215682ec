package muster.campaign.state.hooks;

import java.util.List;
import java.util.SortedMap;
import muster.campaign.state.countries.Country;
import muster.campaign.state.forces.ForceSetup;
import muster.campaign.state.forces.Forces;
import muster.game.Seat;
import org.jspecify.annotations.Nullable;

/**
 * A call to raise forces.
 *
 * @param survivors the forces before the new year, or null for countries that have had none
 * @param midYear whether these countries have just joined, while others' forces are in the field
 * @param forces the armies that their set-ups give
 */
public record Mustering(
        List<Country> countries,
        Start start,
        @Nullable Forces survivors,
        boolean midYear,
        SortedMap<Seat, List<ForceSetup>> forces) {}
