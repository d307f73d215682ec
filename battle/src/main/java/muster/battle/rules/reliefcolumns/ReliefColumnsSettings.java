package muster.battle.rules.reliefcolumns;

import java.util.List;
import muster.battle.Battle;
import muster.battle.RuleSettings;
import muster.battle.Titled;
import muster.game.Formerly;
import muster.game.Refusal;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;

@Doc("The settings of `relief-columns`.")
public record ReliefColumnsSettings(
        @Doc("The side that may intercept. The columns are the other side's.")
        Seat besieger,

        @Range(min = 1, max = 50) List<ReliefColumn> columns,

        @Doc("How long a detachment is away, counting the day of the fight.") @Default("2") @Range(min = 1, max = 100)
        int detachedDays,

        @Doc("House rule: how many days late a column is after winning its fight.")
        @Default("0")
        @Formerly(value = "1", until = RuleChange.COLUMN_COMES_NEXT_DAY)
        @Range(max = 100)
        int delayDays,

        @Doc("House rule: whether a beaten column turns back for good.") @Default("true")
        boolean turnsBackForGood,

        @Doc("House rule: if it doesn't, how many days late it arrives.") @Default("7") @Range(min = 1, max = 100)
        int regroupDays,

        @Doc("House rule: whether half of an odd strength is a loss rounded down.") @Default("true")
        boolean roundLossesDown)
        implements RuleSettings {

    static ReliefColumnsSettings of(Battle battle) {
        return battle.settings(ReliefColumnsSettings.class);
    }

    ReliefColumn column(ColumnId id) {
        return Titled.find(columns, id)
                .orElseThrow(() -> Refusal.of("no-such-column", "This siege has no column '" + id + "'."));
    }

    Seat besieged(Battle battle) {
        return battle.enemyOf(besieger).id();
    }
}
