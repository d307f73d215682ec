package muster.battle.rules.scheduledentry;

import static java.util.Objects.requireNonNull;

import java.util.List;
import muster.battle.Battle;
import muster.battle.SideEvent;
import muster.battle.UnitId;
import muster.battle.units.Arrivals;
import muster.game.Audience;
import muster.game.Draft;
import muster.game.News;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.form.Doc;

/** Rolls for entries and brings them on, as their turns come. */
public final class Entering {
    private Entering() {}

    static void roll(Draft<Battle> draft, Seat side) {
        for (TimetableEntry booking : reached(draft.play(), side, TimetableEntry.EntryStatus.AWAITING_ROLL)) {
            requireNonNull(booking.plan().roll()).make(draft, booking);
        }
    }

    static void bringOn(Draft<Battle> draft, Seat side) {
        for (TimetableEntry booking : reached(draft.play(), side, TimetableEntry.EntryStatus.DUE)) {
            List<UnitId> coming =
                    Arrivals.waiting(draft.play(), side, booking.plan().units());
            // With nobody left to come, the enemy has nothing to see.
            boolean secret = booking.secret() && coming.isEmpty();
            draft.emit(
                    new EntryMade(side, booking.id(), draft.play().turn(), secret),
                    secret ? Audience.of(side) : Audience.ALL);
            Arrivals.bringOn(
                    draft, side, coming, booking.slot().where(), booking.slot().zone());
        }
    }

    /** Overdue ones too, since a side may have had no go in an entry's turn. */
    private static List<TimetableEntry> reached(Battle battle, Seat side, TimetableEntry.EntryStatus status) {
        return Timetable.of(
                battle,
                side,
                booking -> booking.status() == status && booking.slot().turn() <= battle.turn());
    }

    @Doc("An entry's time came. `UnitsArrived` follows with those of its units that still waited.")
    @News(0)
    public record EntryMade(
            Seat side,
            EntryId entry,
            int turn,

            @Doc("It was secret and had no units left to bring, so it stays secret.")
            boolean secret)
            implements SideEvent, Revelation {
        @Override
        public Battle apply(Battle battle) {
            return Timetable.change(battle, side, entry, held -> held.arriving(turn, secret));
        }

        @Override
        public String summary(Battle battle) {
            return "The time came for " + Timetable.title(battle, side, entry) + " (" + battle.nameOf(side)
                    + ") to enter.";
        }
    }
}
