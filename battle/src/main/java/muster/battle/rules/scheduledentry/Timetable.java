package muster.battle.rules.scheduledentry;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import muster.battle.Battle;
import muster.battle.RuleState;
import muster.game.Seat;
import muster.game.form.Frozen;

/** Both sides' entries, each side's in the order of its schedule. */
public record Timetable(List<TimetableEntry> bookings) implements RuleState {
    static List<TimetableEntry> of(Battle battle, Seat side, Predicate<TimetableEntry> which) {
        return battle.state(Timetable.class).bookings.stream()
                .filter(booking -> booking.side().equals(side) && which.test(booking))
                .toList();
    }

    static String title(Battle battle, Seat side, EntryId entry) {
        return of(battle, side, booking -> booking.id().equals(entry))
                .get(0)
                .plan()
                .title();
    }

    static Battle change(Battle battle, Seat side, EntryId entry, UnaryOperator<TimetableEntry> change) {
        return battle.changeState(
                Timetable.class,
                all -> new Timetable(Frozen.change(
                        all.bookings,
                        held -> held.side().equals(side) && held.id().equals(entry),
                        change)));
    }
}
