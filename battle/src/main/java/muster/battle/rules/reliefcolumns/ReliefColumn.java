package muster.battle.rules.reliefcolumns;

import java.util.List;
import muster.battle.Titled;
import muster.battle.UnitId;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc("A column that marches to the besieged side. A day is a turn. All but its units is public.")
public record ReliefColumn(
        ColumnId id,

        @Doc("The id, if left out.") @Range(min = 1, max = 200) @Nullable
        String name,

        @Doc("From the besieged side's roster.") @Range(min = 1, max = 1_000)
        List<UnitId> units,

        @Doc("The one day on which it can be intercepted.") @Range(min = 1, max = 10_000)
        int interceptDay,

        @Doc("The kind of battle that an interception is, such as `an ambush in woodland`.")
        @Default("a pitched battle")
        @Range(min = 1, max = 200)
        String battle,

        @Doc("The day on which it arrives if left alone.") @Range(min = 1, max = 10_000)
        int arrivalDay,

        @Doc("Where it enters.") @Default("the fort") @Range(min = 1, max = 200)
        String where)
        implements Titled {}
