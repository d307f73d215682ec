package muster.battle.rules.scheduledentry;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import muster.battle.Battle;
import muster.battle.Phase;
import muster.battle.RuleSystem;
import muster.battle.RuleView;
import muster.battle.SettingsCheck;
import muster.battle.Side;
import muster.battle.UnitId;
import muster.battle.setup.Enlist.UnitsEnlisted;
import muster.battle.units.Arrivals;
import muster.game.Action;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.Listed;
import muster.game.PlayEvent;
import muster.game.Seat;
import muster.game.Sight;

/** Reinforcements by timetable. */
@Listed(
        name = "Scheduled entry",
        summary = "Units enter at a set place on a set turn, or as a roll decides."
                + " A schedule is public or secret, and a scenario's event can move or cancel an entry.",
        scenarios = "kotelnikovo")
public final class ScheduledEntry extends RuleSystem<ScheduledEntrySettings, Timetable> {
    public ScheduledEntry() {
        super(
                "scheduled-entry",
                ScheduledEntrySettings.class,
                Timetable.class,
                ScheduledEntryView.class,
                EntryRoll.class,
                Entering.class,
                Reschedule.class);
    }

    @Override
    public Timetable start(Battle battle) {
        ScheduledEntrySettings settings = settings(battle);
        return new Timetable(battle.sides().stream()
                .map(Side::id)
                .flatMap(side -> settings.entries(side).stream()
                        .map(plan -> TimetableEntry.of(battle.terms(), side, plan, settings.secret(side, plan))))
                .toList());
    }

    @Override
    public void check(Battle battle, Faults faults) {
        SettingsCheck.bySide(
                battle,
                settings(battle).schedules(),
                "/schedules",
                faults,
                (side, schedule, ofSide) -> schedule.check(battle.terms(), side, ofSide));
    }

    @Override
    public List<UnitId> holds(Battle battle, Side side) {
        return units(battle, side.id(), booking -> !booking.arrived());
    }

    @Override
    public void onCreated(Draft<Battle> draft) {
        draft.play().sides().forEach(side -> publish(draft, side.id()));
    }

    @Override
    public void after(Draft<Battle> draft, PlayEvent<Battle> event) {
        if (event instanceof UnitsEnlisted enlisted) {
            publish(draft, enlisted.side());
        }
    }

    /** The enemy sets up knowing what a public schedule brings. */
    private static void publish(Draft<Battle> draft, Seat side) {
        Arrivals.show(draft, side, units(draft.play(), side, booking -> !booking.secret()));
    }

    private static List<UnitId> units(Battle battle, Seat side, Predicate<TimetableEntry> which) {
        return Timetable.of(battle, side, which).stream()
                .flatMap(booking -> booking.plan().units().stream())
                .toList();
    }

    @Override
    public void onTurnStart(Draft<Battle> draft) {
        draft.play().sides().forEach(side -> Entering.roll(draft, side.id()));
    }

    @Override
    public void onPhaseStart(Draft<Battle> draft, Seat side, Phase phase) {
        if (phase == Phase.MOVEMENT) {
            Entering.bringOn(draft, side);
        }
    }

    @Override
    public List<Action> umpireActions(Battle battle, Sight sight) {
        return battle.sides().stream()
                .flatMap(side -> Reschedule.offer(battle, side, sight).stream())
                .toList();
    }

    @Override
    public RuleView view(Battle battle, Sight sight) {
        return ScheduledEntryView.of(battle, sight);
    }

    @Override
    public Map<String, String> rollLabels() {
        return Map.of("secret entry", "a secret entry of {}");
    }
}
