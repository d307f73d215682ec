package muster.battle.rules.reliefcolumns;

import java.util.ArrayList;
import java.util.List;
import muster.battle.Battle;
import muster.battle.RuleView;
import muster.battle.Side;
import muster.battle.UnitId;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("What one seat knows of the relief columns.")
public record ReliefColumnsView(
        Seat besieger,

        @Doc("How long a detachment is away, counting the day of the fight.")
        int detachedDays,

        List<ReliefColumnView> columns)
        implements RuleView {

    @Doc("A relief column. A day is a turn.")
    public record ReliefColumnView(
            ColumnId id,
            String name,
            ColumnMarch.ColumnProgress progress,
            int interceptDay,

            @Doc("The kind of battle that an interception is.")
            String battle,

            @Doc("As things now stand. Left out once it has turned back.") @Nullable
            Integer arrivalDay,

            String where,

            @Doc("Those of its units that this seat knows of.")
            List<UnitId> units,

            @Doc("The besieger's units that are away on its account.")
            List<UnitId> detachment,

            @Doc("The day on which they are back.") @Nullable
            Integer returnDay) {}

    static ReliefColumnsView of(Battle battle, Sight sight) {
        ReliefColumnsSettings settings = ReliefColumnsSettings.of(battle);
        Side besieged = battle.enemyOf(settings.besieger());
        List<ReliefColumnView> columns = new ArrayList<>();
        for (ReliefColumn column : settings.columns()) {
            ColumnMarch march = ColumnMarches.of(battle, column.id());
            List<UnitId> away = ColumnMarches.detached(battle, column);
            columns.add(new ReliefColumnView(
                    column.id(),
                    column.title(),
                    march.progress(),
                    march.interceptDay(),
                    column.battle(),
                    march.progress() == ColumnMarch.ColumnProgress.TURNED_BACK ? null : march.due(),
                    column.where(),
                    besieged.knownAmong(column.units(), sight),
                    away,
                    away.isEmpty() ? null : ColumnMarches.returnDay(battle, column)));
        }
        return new ReliefColumnsView(settings.besieger(), settings.detachedDays(), columns);
    }
}
