package muster.battle.rules.reliefcolumns;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import muster.battle.Battle;
import muster.battle.RuleState;
import muster.battle.Side;
import muster.battle.UnitId;
import muster.battle.units.Arrivals;
import muster.game.form.Frozen;

/** How each column stands. */
public record ColumnMarches(SortedMap<ColumnId, ColumnMarch> columns) implements RuleState {

    static ColumnMarch of(Battle battle, ColumnId column) {
        return requireNonNull(battle.state(ColumnMarches.class).columns.get(column));
    }

    static Battle change(Battle battle, ColumnId column, UnaryOperator<ColumnMarch> change) {
        ColumnMarch next = change.apply(of(battle, column));
        return battle.changeState(
                ColumnMarches.class, old -> new ColumnMarches(Frozen.with(old.columns, column, next)));
    }

    /** The column's units that are still on the road. */
    static List<UnitId> marching(Battle battle, ReliefColumn column) {
        return Arrivals.waiting(battle, ReliefColumnsSettings.of(battle).besieged(battle), column.units());
    }

    /** The detachment's units that are still away. */
    static List<UnitId> detached(Battle battle, ReliefColumn column) {
        Side besieger = battle.side(ReliefColumnsSettings.of(battle).besieger());
        return Frozen.without(
                of(battle, column.id()).detachment(),
                unit -> !besieger.unit(unit).waiting());
    }

    static int returnDay(Battle battle, ReliefColumn column) {
        return of(battle, column.id()).interceptDay()
                + ReliefColumnsSettings.of(battle).detachedDays();
    }

    static String title(Battle battle, ColumnId column) {
        return ReliefColumnsSettings.of(battle).column(column).title();
    }
}
