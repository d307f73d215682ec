package muster.battle.rules.dispatches;

import muster.game.form.Id;

/** The id of a brigade that a reply can send, within its side. */
public record BrigadeId(String value) implements Id {
    @Override
    public String toString() {
        return value;
    }
}
