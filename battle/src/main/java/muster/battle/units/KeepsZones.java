package muster.battle.units;

import muster.battle.Battle;
import muster.battle.Side;
import muster.battle.Unit;
import muster.battle.Zone;

/** A rule system that has a say in which units cross from one zone to another. */
public interface KeepsZones {
    /** Refuses a {@code move-unit} to another zone that its rules forbid. */
    void checkCrossing(Battle battle, Side side, Unit unit, Zone to);
}
