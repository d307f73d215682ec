package muster.battle;

import muster.game.form.Doc;
import muster.game.form.Words;

@Doc("A wing of the table, as its own side faces: one side's left stands opposite the other's right.")
public enum Zone {
    LEFT,
    CENTRE,
    RIGHT;

    /** The enemy's name for the ground that faces this zone. */
    public Zone opposite() {
        return this == LEFT ? RIGHT : this == RIGHT ? LEFT : CENTRE;
    }

    /** One zone nearer to the goal. */
    public Zone toward(Zone goal) {
        return this == goal || this == CENTRE ? goal : CENTRE;
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}
