package muster.campaign.state;

import java.util.List;
import muster.campaign.state.forces.Forces;
import muster.game.Draft;
import org.jspecify.annotations.Nullable;

/** A system that gives countries their forces. A campaign has just one: the first in the registry, unless it names another. */
public interface Economy {
    /**
     * Raises these countries' forces: at a new year, or when one joins.
     *
     * @param survivors their forces before the new year, or null if they have had none
     */
    void muster(Draft<Campaign> draft, List<Country> countries, Start start, @Nullable Forces survivors);
}
