package muster.battle.rules.scheduledentry;

import java.util.ArrayList;
import java.util.List;
import muster.battle.Battle;
import muster.battle.RuleView;
import muster.battle.Side;
import muster.battle.Terms;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("The entries that one seat knows of. Nothing shows that there are others.")
public record ScheduledEntryView(List<ScheduleLine> entries) implements RuleView {
    @Doc("An entry as it now stands.")
    public record ScheduleLine(
            Seat side,
            EntryId id,
            String name,
            TimetableEntry.EntryStatus status,

            @Doc("Those of its units that this seat knows of.")
            List<UnitId> units,

            @Doc("When it is due, or arrived.") @Nullable Integer turn,

            @Doc("The calendar's name for that turn.") @Nullable
            String turnName,

            @Doc("Where it is due, or arrived.") @Nullable String where,
            @Nullable Zone zone,
            @Doc("The roll that it awaits.") @Nullable EntryRoll roll,

            @Doc("Whether the enemy has yet to learn of it.")
            boolean secret) {}

    static ScheduledEntryView of(Battle battle, Sight sight) {
        List<ScheduleLine> lines = new ArrayList<>();
        for (Side side : battle.sides()) {
            Timetable.of(battle, side.id(), booking -> booking.knownTo(sight))
                    .forEach(booking -> lines.add(line(
                            battle.terms(),
                            booking,
                            side.knownAmong(booking.plan().units(), sight))));
        }
        return new ScheduledEntryView(List.copyOf(lines));
    }

    private static ScheduleLine line(Terms terms, TimetableEntry booking, List<UnitId> known) {
        boolean fixed = booking.arrived() || booking.status() == TimetableEntry.EntryStatus.DUE;
        EntrySlot slot = booking.slot();
        return new ScheduleLine(
                booking.side(),
                booking.id(),
                booking.plan().title(),
                booking.status(),
                known,
                fixed ? slot.turn() : null,
                fixed ? terms.nameOfTurn(slot.turn()).orElse(null) : null,
                fixed ? slot.where() : null,
                fixed ? slot.zone() : null,
                booking.status() == TimetableEntry.EntryStatus.AWAITING_ROLL
                        ? booking.plan().roll()
                        : null,
                booking.secret());
    }
}
