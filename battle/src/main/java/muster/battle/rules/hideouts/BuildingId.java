package muster.battle.rules.hideouts;

import muster.game.form.Id;

/** A building's id. */
public record BuildingId(String value) implements Id {
    @Override
    public String toString() {
        return value;
    }
}
