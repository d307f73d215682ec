package muster.battle.rules.scheduledentry;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import muster.battle.RuleSettings;
import muster.battle.SettingsCheck;
import muster.battle.Side;
import muster.battle.Terms;
import muster.battle.UnitId;
import muster.game.Faults;
import muster.game.Seat;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;

@Doc("The settings of `scheduled-entry`.")
public record ScheduledEntrySettings(@Doc("By side.") SortedMap<Seat, EntrySchedule> schedules)
        implements RuleSettings {
    @Doc("When and where one side's reinforcements enter.")
    public record EntrySchedule(
            @Doc("Keeps each entry from the enemy until it arrives.") @Default("false")
            boolean secret,

            @Range(min = 1, max = 200) List<PlannedEntry> entries) {
        void check(Terms terms, Side side, Faults faults) {
            faults.repeats(entries, PlannedEntry::id, "/entries", "entry");
            Set<UnitId> named = new HashSet<>();
            for (int i = 0; i < entries.size(); i++) {
                Faults ofEntry = faults.under("/entries/" + i);
                SettingsCheck.units(side, entries.get(i).units(), named, "/units", ofEntry);
                entries.get(i).check(terms, ofEntry);
            }
        }
    }

    List<PlannedEntry> entries(Seat side) {
        EntrySchedule schedule = schedules.get(side);
        return schedule == null ? List.of() : schedule.entries();
    }

    boolean secret(Seat side, PlannedEntry entry) {
        return requireNonNullElse(
                entry.secret(), requireNonNull(schedules.get(side)).secret());
    }
}
