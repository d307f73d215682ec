package muster.battle.rules.reliefcolumns;

import java.util.List;
import muster.battle.Battle;
import muster.battle.BattleEvent;
import muster.battle.SideEvent;
import muster.battle.UnitId;
import muster.battle.units.Arrivals;
import muster.game.Draft;
import muster.game.News;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.form.Doc;

/** What each new day brings: columns, and the detachments that went to meet them. */
public final class Daybreak {
    private Daybreak() {}

    static void run(Draft<Battle> draft) {
        ReliefColumnsSettings settings = ReliefColumnsSettings.of(draft.play());
        Seat besieged = settings.besieged(draft.play());
        int day = draft.play().turn();
        for (ReliefColumn column : settings.columns()) {
            putOff(draft, column);
            ColumnMarch march = ColumnMarches.of(draft.play(), column.id());
            if (!march.detachment().isEmpty() && day >= ColumnMarches.returnDay(draft.play(), column)) {
                List<UnitId> back = ColumnMarches.detached(draft.play(), column);
                draft.emit(new DetachmentEnded(settings.besieger(), column.id(), back));
                Arrivals.bringOn(draft, settings.besieger(), back, "the siege lines", null);
            }
            if (march.coming() && day >= march.due()) {
                draft.emit(new ColumnArrived(
                        besieged, column.id(), march.progress() == ColumnMarch.ColumnProgress.DELAYED));
                Arrivals.bringOn(draft, besieged, column.units(), column.where(), null);
            }
        }
    }

    /** A start that is delayed past a column's day holds the column up by as much. */
    private static void putOff(Draft<Battle> draft, ReliefColumn column) {
        int day = draft.play().turn();
        int late = day - column.interceptDay();
        if (draft.uses(RuleChange.NO_INTERCEPTION_IS_SKIPPED)
                && day == draft.play().terms().firstTurn()
                && late > 0) {
            draft.emit(new ColumnPutOff(column.id(), day, column.arrivalDay() + late));
        }
    }

    @Doc(
            "Play began after a column's day, so it can be intercepted on the first day played, and arrives as much later.")
    @News(2)
    public record ColumnPutOff(ColumnId column, int interceptDay, int arrivalDay) implements BattleEvent {
        @Override
        public Battle apply(Battle battle) {
            return ColumnMarches.change(battle, column, old -> ColumnMarch.setOut(interceptDay, arrivalDay));
        }

        @Override
        public String summary(Battle battle) {
            return "The late start held up " + ColumnMarches.title(battle, column) + ": it can be intercepted on day "
                    + interceptDay + ", and is due on day " + arrivalDay + ".";
        }
    }

    @Doc("The days of a detachment are up, and `units` are those that come back.")
    public record DetachmentEnded(Seat side, ColumnId column, List<UnitId> units) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return ColumnMarches.change(battle, column, old -> old.facing(List.of()));
        }

        /** Those who came back are told as they arrive. */
        @Override
        public int weight(Seat seat) {
            return units.isEmpty() ? 2 : 1;
        }

        @Override
        public String summary(Battle battle) {
            return (units.isEmpty() ? "Nobody" : "The detachment") + " came back to " + battle.nameOf(side)
                    + " from the fight with " + ColumnMarches.title(battle, column) + ".";
        }
    }

    @Doc("A relief column reached the siege.")
    public record ColumnArrived(
            Seat side,
            ColumnId column,
            @Doc("Whether it had to fight on the way.") boolean intercepted) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return ColumnMarches.change(battle, column, old -> old.with(ColumnMarch.ColumnProgress.ARRIVED));
        }

        @Override
        public String summary(Battle battle) {
            return ColumnMarches.title(battle, column) + " reached " + battle.nameOf(side)
                    + (intercepted ? " after its fight." : " unopposed.");
        }
    }
}
