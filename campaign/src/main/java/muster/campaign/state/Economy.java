package muster.campaign.state;

import muster.game.Draft;

/** A system that gives countries their forces. A campaign has just one: the first in the registry, unless it names another. */
public interface Economy {
    /** At a new year, and when a country joins. */
    void muster(Draft<Campaign> draft, Mustering call);
}
