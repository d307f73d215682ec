package muster.battle.rules.deploymentcards;

import muster.game.form.Id;

/** A card's id within its deck. */
public record CardId(String value) implements Id {
    @Override
    public String toString() {
        return value;
    }
}
