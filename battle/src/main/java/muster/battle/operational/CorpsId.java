package muster.battle.operational;

import muster.game.form.Id;

/** A corps' name within its side, as its units' {@code corps} trait gives it. */
public record CorpsId(String value) implements Id {
    @Override
    public String toString() {
        return value;
    }
}
