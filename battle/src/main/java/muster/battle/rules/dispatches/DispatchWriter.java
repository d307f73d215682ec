package muster.battle.rules.dispatches;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import muster.battle.RollRow;
import muster.battle.SettingsCheck;
import muster.battle.Side;
import muster.battle.Titled;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.game.Faults;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc("A commander, the brigades that he can write for, and the replies that he may get.")
public record DispatchWriter(
        @Doc("The commander, in the side's roster.") UnitId unit,

        @Doc("What he has to spend each turn.") @Default("5") @Range(min = 1, max = 100)
        int commandPoints,

        @Doc("Whom he writes to.") @Default("headquarters") @Range(min = 1)
        String writesTo,

        @Range(min = 1, max = 100) List<HeldBrigade> brigades,

        @Doc("It must cover 1 to 6, and may go further. A modified roll beyond it reads its nearest row.")
        @Range(min = 1, max = 30)
        List<ReplyRow> table) {

    @Doc("Units that come only if a reply sends them.")
    public record HeldBrigade(
            BrigadeId id,
            @Doc("The id, if left out.") @Nullable String name,
            @Range(min = 1, max = 1_000) List<UnitId> units,

            @Doc("Where it enters.") @Default("its own table edge") @Range(min = 1)
            String where,

            @Doc("Each unit's own, if left out.") @Nullable Zone zone)
            implements Titled {}

    @Doc("The reply on a modified roll from `from` to `to`.")
    public record ReplyRow(
            @Range(min = -20, max = 30) int from,
            @Range(min = -20, max = 30) int to,

            @Doc(
                    "The brigades that come, each with how many turns after the reading: 0 is the same turn. Empty if none do.")
            @Default("{}")
            @Range(max = 100)
            SortedMap<BrigadeId, Integer> sends)
            implements RollRow {}

    String title(BrigadeId id) {
        return Titled.find(brigades, id).orElseThrow().title();
    }

    ReplyRow reply(int total) {
        return RollRow.read(table, Math.max(lowest(), Math.min(highest(), total)));
    }

    private int lowest() {
        return table.stream().mapToInt(ReplyRow::from).reduce(1, Math::min);
    }

    private int highest() {
        return table.stream().mapToInt(ReplyRow::to).reduce(6, Math::max);
    }

    void check(Side side, DispatchesSettings settings, Faults faults) {
        SettingsCheck.unit(side, unit, "/unit", faults);
        int cost = Math.max(settings.sendCost(), settings.readCost());
        faults.unless(
                commandPoints >= cost,
                "/commandPoints",
                "With " + Words.count(commandPoints, "command point") + " a turn he could never pay " + cost + ".");
        faults.repeats(brigades, HeldBrigade::id, "/brigades", "brigade");
        Set<UnitId> named = new HashSet<>();
        for (int i = 0; i < brigades.size(); i++) {
            SettingsCheck.units(side, brigades.get(i).units(), named, "/brigades/" + i + "/units", faults);
        }
        faults.unless(
                !named.contains(unit),
                "/unit",
                "The commander '" + unit + "' can't be in a brigade that he must write for.");
        RollRow.check(table, lowest(), highest(), "/table", faults);
        for (int i = 0; i < table.size(); i++) {
            for (BrigadeId sent : table.get(i).sends().keySet()) {
                faults.unless(
                        Titled.find(brigades, sent).isPresent(),
                        "/table/" + i + "/sends",
                        "There is no brigade '" + sent + "' to send.");
            }
        }
    }
}
