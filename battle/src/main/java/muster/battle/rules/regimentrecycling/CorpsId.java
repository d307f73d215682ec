package muster.battle.rules.regimentrecycling;

import muster.game.form.Id;

/** The id of a command of two divisions, within its side. */
public record CorpsId(String value) implements Id {
    @Override
    public String toString() {
        return value;
    }
}
