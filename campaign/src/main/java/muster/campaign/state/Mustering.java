package muster.campaign.state;

import java.util.List;
import muster.campaign.state.forces.Forces;
import org.jspecify.annotations.Nullable;

/**
 * A call to raise forces.
 *
 * @param survivors the forces before the new year, or null for countries that have had none
 * @param midYear whether these countries have just joined, while others' forces are in the field
 */
public record Mustering(
        List<Country> countries, Start start, @Nullable Forces survivors, boolean midYear) {}
