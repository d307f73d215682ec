package muster.battle.rules.scheduledentry;

import java.util.List;
import java.util.Optional;
import muster.battle.Terms;
import muster.battle.Titled;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.game.Faults;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.game.form.Scalar;
import org.jspecify.annotations.Nullable;

@Doc("Units that enter together. It has either a `turn` or a `roll`.")
public record PlannedEntry(
        EntryId id,
        @Doc("The id, if left out.") @Nullable String name,
        @Range(min = 1, max = 1_000) List<UnitId> units,

        @Doc("A turn's number, or its name in the calendar.") @Nullable
        Scalar turn,

        @Nullable EntryRoll roll,

        @Doc("A table edge, the edge of a named area or a road junction.")
        @Default("its own table edge")
        @Range(min = 1)
        String where,

        @Doc("Each unit's own, if left out.") @Nullable Zone zone,

        @Doc("As the rest of its schedule, if left out.") @Nullable
        Boolean secret)
        implements Titled {

    /** The turn on which it enters, or is rolled for. */
    Optional<Scalar> firstTurn() {
        return Optional.ofNullable(roll == null ? turn : roll.turn());
    }

    void check(Terms terms, Faults faults) {
        faults.unless(
                (turn == null) != (roll == null),
                "",
                "The entry '" + id + "' needs either a 'turn' or a 'roll', and not both.");
        if (turn != null) {
            TurnNames.check(terms, turn, "/turn", faults);
        }
        if (roll != null) {
            roll.check(terms, faults.under("/roll"));
        }
    }
}
