package muster.battle.rules.scheduledentry;

import muster.game.form.Id;

/** An entry's id within its side's schedule. */
public record EntryId(String value) implements Id {
    @Override
    public String toString() {
        return value;
    }
}
