package muster.battle.rules.reliefcolumns;

import java.util.List;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Clock;
import muster.battle.Offers;
import muster.battle.Phase;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Status;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.units.Arrivals;
import muster.battle.units.Casualties;
import muster.game.Action;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;
import muster.game.form.Words;

@Doc("On a column's day, before the besieger's command phase is over, detaches units from the table to intercept it.")
public record InterceptColumn(
        ColumnId column, @Range(min = 1, max = 1_000) List<UnitId> units) implements BattleCommand {

    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Side side = Checks.ownSide(draft);
        ReliefColumnsSettings settings = ReliefColumnsSettings.of(battle);
        ReliefColumn met = settings.column(column);
        check(battle, side.id(), met);
        Checks.distinct(units);
        units.forEach(unit -> side.unitOnTable(unit, draft.sight()));
        // The fight is played out with figures, so each side sees what the other brings.
        Arrivals.show(draft, side.id(), units);
        draft.emit(new ColumnIntercepted(side.id(), column, units, met.battle(), ColumnMarches.returnDay(battle, met)));
        units.forEach(unit -> Casualties.withdraw(draft, side.id(), unit, Status.OFF_TABLE));
        Arrivals.show(draft, settings.besieged(battle), ColumnMarches.marching(battle, met));
    }

    private static void check(Battle battle, Seat side, ReliefColumn column) {
        Checks.onlyThe("besieger", ReliefColumnsSettings.of(battle).besieger(), battle, side, "may intercept a column");
        Checks.fighting(battle);
        ColumnMarch march = ColumnMarches.of(battle, column.id());
        Refusal.unless(
                battle.turn() == march.interceptDay(),
                "wrong-day",
                column.title() + " can be intercepted only on day " + march.interceptDay() + ", and this is day "
                        + battle.turn() + ".");
        Refusal.unless(
                march.progress() == ColumnMarch.ColumnProgress.MARCHING,
                "already-intercepted",
                column.title() + " has already been intercepted.");
        Clock clock = battle.clock();
        boolean acted = clock.played().contains(side) || clock.at(side, Phase.MOVEMENT) || clock.at(side, Phase.COMBAT);
        Refusal.unless(
                !acted,
                "too-late-to-detach",
                "A detachment is away for the whole day, so it must leave before your command phase is over.");
    }

    /** The example sends half of the units, from the end of the roster. */
    static void offer(Battle battle, Side side, Offers offers) {
        for (ReliefColumn column : ReliefColumnsSettings.of(battle).columns()) {
            List<Unit> fit =
                    Refusal.passes(() -> check(battle, side.id(), column)) ? side.units(Unit::onTable) : List.of();
            if (!fit.isEmpty()) {
                Form form = Form.of(new InterceptColumn(column.id(), Unit.ids(fit.subList(fit.size() / 2, fit.size()))))
                        .only("column", column.id(), column.title())
                        .oneOf("units/*", Unit.choices(fit))
                        .between("units", 1, fit.size());
                offers.add(Action.of("Intercept " + column.title(), form).takenByBots());
            }
        }
    }

    @Doc("The besieger detached units to fight a column.")
    @News(3)
    public record ColumnIntercepted(
            Seat side,
            ColumnId column,
            List<UnitId> units,
            @Doc("The kind of battle to be fought.") String battle,
            @Doc("The day on which the survivors are back.") int returnDay)
            implements SideEvent {
        @Override
        public Battle apply(Battle play) {
            return ColumnMarches.change(
                    play,
                    column,
                    old -> old.with(ColumnMarch.ColumnProgress.INTERCEPTED).facing(units));
        }

        @Override
        public String summary(Battle play) {
            return play.nameOf(side) + " detached " + Words.count(units.size(), "unit") + " to meet "
                    + ColumnMarches.title(play, column) + ": " + battle + ".";
        }
    }
}
