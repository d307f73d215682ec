package muster.battle;

import java.util.List;

/** A rule system that turns losses into reinforcements. A loss comes back once, so no two may draw on the same unit. */
public interface Recycler {
    /** The side's units whose losses it counts. */
    List<UnitId> recycles(Battle battle, Side side);
}
