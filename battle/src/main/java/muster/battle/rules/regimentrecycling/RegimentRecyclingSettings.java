package muster.battle.rules.regimentrecycling;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.SortedMap;
import muster.battle.RuleSettings;
import muster.game.Seat;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;

@Doc("The settings of `regiment-recycling`.")
public record RegimentRecyclingSettings(
        @Doc("By side.") @Range(max = 100) SortedMap<Seat, List<RecyclingCorps>> commands,

        @Doc("Command Confusion: where a d6 brings a regiment on. The default table is a house rule.")
        @Default("""
                [{"from": 1, "to": 2, "where": "the left of its table edge", "zone": "left"},
                 {"from": 3, "to": 4, "where": "the centre of its table edge", "zone": "centre"},
                 {"from": 5, "to": 6, "where": "the right of its table edge", "zone": "right"}]""")
        @Range(min = 1, max = 6)
        List<ConfusionRow> confusion,

        @Doc("House rule: whether the surplus carries on. If not, filling a regiment discards it.") @Default("true")
        boolean carryOver)
        implements RuleSettings {
    List<RecyclingCorps> of(Seat side) {
        return commands.getOrDefault(side, List.of());
    }

    List<ConfusionRow> tableOf(RecyclingCorps corps) {
        return requireNonNullElse(corps.confusion(), confusion);
    }
}
