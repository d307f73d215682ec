package muster.battle.operational;

import muster.battle.SideEvent;

/** An event that leaves the rosters and the board in step, so that nothing need be tidied after it. */
public interface BoardEvent extends SideEvent {}
