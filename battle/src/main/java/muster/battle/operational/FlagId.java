package muster.battle.operational;

import muster.game.form.Id;

/** A flag's number. It is drawn at random, and tells nothing of what lies under it. */
public record FlagId(String value) implements Id {
    @Override
    public String toString() {
        return value;
    }
}
