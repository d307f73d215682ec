package muster.battle.rules.latewards;

import java.util.List;
import muster.battle.Titled;
import muster.battle.UnitId;
import muster.game.Seat;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc("A division of an army, with one chit.")
public record Ward(
        WardId id,

        @Doc("The id, if left out.") @Range(min = 1, max = 200) @Nullable
        String name,

        Seat side,
        @Range(min = 1, max = 1_000) List<UnitId> units,

        @Doc("For how many turns its chit is kept out. With 0 it starts on the table.")
        @Default("0")
        @Range(max = 1_000)
        int delay,

        @Doc("Where it enters, if it is late.") @Default("its own table edge") @Range(min = 1, max = 200)
        String where)
        implements Titled {}
