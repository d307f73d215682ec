package muster.campaign.state.events;

import muster.campaign.state.forces.ForceId;

/** An event by which units pass from one army to another: a new one in a split, or the host in a merger. */
public interface Regrouped {

    ForceId source();

    ForceId target();
}
