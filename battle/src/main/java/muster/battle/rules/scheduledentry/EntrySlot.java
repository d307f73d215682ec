package muster.battle.rules.scheduledentry;

import static java.util.Objects.requireNonNullElse;

import muster.battle.Terms;
import muster.battle.Zone;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("When and where an entry is due.")
public record EntrySlot(
        int turn,
        String where,
        @Doc("Each unit's own, if left out.") @Nullable Zone zone) {
    /** What is left out stays. */
    EntrySlot changed(int nextTurn, @Nullable String nextWhere, @Nullable Zone nextZone) {
        return new EntrySlot(nextTurn, requireNonNullElse(nextWhere, where), nextZone == null ? zone : nextZone);
    }

    String inWords(Terms terms) {
        return TurnNames.inWords(terms, turn) + ", at " + where;
    }
}
