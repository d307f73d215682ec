package muster.battle;

import muster.game.form.Id;

/** A unit's id within its side: both sides may have an {@code inf1}. */
public record UnitId(String value) implements Id {
    @Override
    public String toString() {
        return value;
    }
}
