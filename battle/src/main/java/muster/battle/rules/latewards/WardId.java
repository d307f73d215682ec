package muster.battle.rules.latewards;

import muster.game.form.Id;

/** A ward's id, which no other ward of either side has. */
public record WardId(String value) implements Id {
    @Override
    public String toString() {
        return value;
    }
}
