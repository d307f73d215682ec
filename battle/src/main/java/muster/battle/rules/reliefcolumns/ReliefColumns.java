package muster.battle.rules.reliefcolumns;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import muster.battle.Battle;
import muster.battle.Offers;
import muster.battle.Question;
import muster.battle.RuleSystem;
import muster.battle.RuleView;
import muster.battle.SettingsCheck;
import muster.battle.Side;
import muster.battle.UnitId;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.Listed;
import muster.game.Sight;
import muster.game.form.Frozen;

/** A siege in which a turn is a day. */
@Listed(
        name = "Relief columns",
        summary = "Columns march to relieve a siege on known days. The besieger may detach units for two days to"
                + " intercept one, and loses half of them if he wins, or all if he doesn't.",
        scenarios = "relief-of-the-fort")
public final class ReliefColumns extends RuleSystem<ReliefColumnsSettings, ColumnMarches> {
    static final String ID = "relief-columns";

    public ReliefColumns() {
        super(
                ID,
                ReliefColumnsSettings.class,
                ColumnMarches.class,
                ReliefColumnsView.class,
                InterceptColumn.class,
                ReportInterception.class,
                Daybreak.class);
    }

    @Override
    public ColumnMarches start(Battle battle) {
        return new ColumnMarches(Frozen.index(
                settings(battle).columns(),
                ReliefColumn::id,
                column -> ColumnMarch.setOut(column.interceptDay(), column.arrivalDay())));
    }

    @Override
    public void check(Battle battle, Faults faults) {
        ReliefColumnsSettings settings = settings(battle);
        Optional<Side> besieged = SettingsCheck.side(battle, settings.besieger(), "/besieger", faults)
                .map(besieger -> battle.enemyOf(besieger.id()));
        faults.repeats(settings.columns(), ReliefColumn::id, "/columns", "column");
        Set<UnitId> named = new HashSet<>();
        for (int i = 0; i < settings.columns().size(); i++) {
            ReliefColumn column = settings.columns().get(i);
            Faults own = faults.under("/columns/" + i);
            besieged.ifPresent(side -> SettingsCheck.units(side, column.units(), named, "/units", own));
            own.unless(
                    column.arrivalDay() > column.interceptDay(),
                    "/arrivalDay",
                    "A column must arrive after the day on which it can be intercepted, day " + column.interceptDay()
                            + ".");
        }
    }

    @Override
    public List<UnitId> holds(Battle battle, Side side) {
        if (side.id().equals(settings(battle).besieger())) {
            return sentAway(battle, side);
        }
        return settings(battle).columns().stream()
                .filter(column ->
                        ColumnMarches.of(battle, column.id()).progress() != ColumnMarch.ColumnProgress.ARRIVED)
                .flatMap(column -> column.units().stream())
                .toList();
    }

    @Override
    public List<UnitId> sentAway(Battle battle, Side side) {
        return side.id().equals(settings(battle).besieger())
                ? settings(battle).columns().stream()
                        .flatMap(column -> ColumnMarches.of(battle, column.id()).detachment().stream())
                        .toList()
                : List.of();
    }

    @Override
    public void onTurnStart(Draft<Battle> draft) {
        Daybreak.run(draft);
    }

    @Override
    public List<Question> questions(Battle battle) {
        return ReportInterception.questions(battle);
    }

    @Override
    public void offer(Battle battle, Side side, Offers offers) {
        InterceptColumn.offer(battle, side, offers);
        ReportInterception.offer(battle, side, offers);
    }

    @Override
    public RuleView view(Battle battle, Sight sight) {
        return ReliefColumnsView.of(battle, sight);
    }
}
