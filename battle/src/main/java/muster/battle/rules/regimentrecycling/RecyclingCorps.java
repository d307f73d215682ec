package muster.battle.rules.regimentrecycling;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import muster.battle.RollRow;
import muster.battle.SettingsCheck;
import muster.battle.Side;
import muster.battle.Titled;
import muster.battle.UnitId;
import muster.game.Faults;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc("A command of two divisions. Each regiment is one unit, and its strength is its stands.")
public record RecyclingCorps(
        CorpsId id,
        @Doc("The id, if left out.") @Nullable String name,

        @Doc("The units that start the battle.") @Range(min = 1, max = 1_000)
        List<UnitId> firstDivision,

        @Doc("The reserve regiments, in the order in which they fill.") @Range(min = 1, max = 1_000)
        List<UnitId> secondDivision,

        @Doc("Its own Command Confusion table, in place of the battle's.") @Range(min = 1, max = 6) @Nullable
        List<ConfusionRow> confusion)
        implements Titled {

    List<UnitId> units() {
        return Frozen.concat(firstDivision, secondDivision);
    }

    static void check(Side side, List<RecyclingCorps> commands, Faults faults) {
        faults.unless(!commands.isEmpty(), "", "Give " + side.name() + " a command, or leave the side out.");
        faults.repeats(commands, RecyclingCorps::id, "", "command");
        Set<UnitId> named = new HashSet<>();
        for (int i = 0; i < commands.size(); i++) {
            RecyclingCorps corps = commands.get(i);
            SettingsCheck.units(side, corps.firstDivision, named, "/" + i + "/firstDivision", faults);
            SettingsCheck.units(side, corps.secondDivision, named, "/" + i + "/secondDivision", faults);
            if (corps.confusion != null) {
                RollRow.check(corps.confusion, 1, 6, "/" + i + "/confusion", faults);
            }
        }
    }
}
