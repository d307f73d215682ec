package muster.battle.rules.reliefcolumns;

import java.util.List;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.OpenEvent;
import muster.battle.Question;
import muster.battle.Side;
import muster.battle.Status;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.units.Casualties;
import muster.game.Action;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

@Doc("Reports who won the fight between a column and the detachment that intercepted it. Either side may.")
public record ReportInterception(
        ColumnId column, @Doc("A side.") Seat winner) implements BattleCommand {

    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Checks.ownSide(draft);
        Checks.fighting(battle);
        ReliefColumnsSettings settings = ReliefColumnsSettings.of(battle);
        ReliefColumn met = settings.column(column);
        Refusal.unless(
                fighting(battle).contains(met),
                "no-interception",
                "No fight with " + met.title() + " awaits a result.");
        List<UnitId> detachment = ColumnMarches.detached(battle, met);
        List<UnitId> marching = ColumnMarches.marching(battle, met);
        Seat besieged = settings.besieged(battle);
        int due = ColumnMarches.of(battle, column).due();
        if (battle.side(winner).id().equals(besieged)) {
            draft.emit(new InterceptionFought(column, winner, due + settings.delayDays()));
            detachment.forEach(unit -> Casualties.destroy(draft, settings.besieger(), unit));
            HalfLosses.lose(draft, besieged, marching);
        } else {
            boolean gone = settings.turnsBackForGood();
            draft.emit(new InterceptionFought(column, winner, gone ? null : due + settings.regroupDays()));
            HalfLosses.lose(draft, winner, detachment);
            if (gone) {
                marching.forEach(unit -> Casualties.withdraw(draft, besieged, unit, Status.WITHDRAWN));
            }
        }
    }

    private static List<ReliefColumn> fighting(Battle battle) {
        return ReliefColumnsSettings.of(battle).columns().stream()
                .filter(column ->
                        ColumnMarches.of(battle, column.id()).progress() == ColumnMarch.ColumnProgress.INTERCEPTED)
                .toList();
    }

    /** The result is a fact of the table, so a player is asked wherever there is one. */
    private static Seat reporter(Battle battle) {
        ReliefColumnsSettings settings = ReliefColumnsSettings.of(battle);
        return battle.side(settings.besieger()).bot() ? settings.besieged(battle) : settings.besieger();
    }

    static List<Question> questions(Battle battle) {
        return fighting(battle).stream()
                .map(column -> new Question(
                        reporter(battle), "report who won the fight with " + column.title(), action(battle, column)))
                .toList();
    }

    /** For the side that isn't asked. */
    static void offer(Battle battle, Side side, Offers offers) {
        if (!side.id().equals(reporter(battle))) {
            fighting(battle).forEach(column -> offers.add(action(battle, column)));
        }
    }

    /** In the example the stronger force wins. */
    private static Action action(Battle battle, ReliefColumn column) {
        ReliefColumnsSettings settings = ReliefColumnsSettings.of(battle);
        Seat besieged = settings.besieged(battle);
        boolean stopped = strength(battle.side(settings.besieger()), ColumnMarches.detached(battle, column))
                > strength(battle.side(besieged), ColumnMarches.marching(battle, column));
        Form form = Form.of(new ReportInterception(column.id(), stopped ? settings.besieger() : besieged))
                .only("column", column.id(), column.title())
                .oneOf("winner", Choice.of(battle.sides(), Side::id, Side::name));
        return Action.of("Report the fight with " + column.title(), form);
    }

    private static int strength(Side side, List<UnitId> units) {
        return Unit.totalStrength(Frozen.without(side.units(units), unit -> !unit.seen()));
    }

    @Doc("The fight with a column was decided.")
    @News(3)
    public record InterceptionFought(
            ColumnId column,
            Seat winner,

            @Doc("The day on which the column now arrives. Left out if it has turned back for good.") @Nullable
            Integer arrivalDay)
            implements OpenEvent {
        @Override
        public Battle apply(Battle battle) {
            return ColumnMarches.change(
                    battle,
                    column,
                    old -> arrivalDay == null
                            ? old.with(ColumnMarch.ColumnProgress.TURNED_BACK)
                            : old.delayedTo(arrivalDay));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(winner) + " won the fight, and " + ColumnMarches.title(battle, column)
                    + (arrivalDay == null ? " turned back for good." : " is now due on day " + arrivalDay + ".");
        }
    }
}
