package muster.battle.rules.reliefcolumns;

import muster.game.form.Id;

/** A relief column's id. */
public record ColumnId(String value) implements Id {
    @Override
    public String toString() {
        return value;
    }
}
