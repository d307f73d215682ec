package muster.campaign.state.forces;

import muster.battle.result.ElementType;

/** So many elements of one type, the first of which may be the general. */
record ListItem(ElementType type, int count, boolean general) {}
