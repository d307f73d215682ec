package muster.battle.rules.scheduledentry;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Phase;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Zone;
import muster.game.Action;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.UmpireCommand;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;
import muster.game.form.Scalar;
import org.jspecify.annotations.Nullable;

@Doc(
        "Moves or cancels an entry, for a scenario's event. The umpire sends it, or a side proposes it and the other agrees.")
public record Reschedule(
        @Doc("Whose entry. Needed only if both sides have one with that id.") @Nullable
        Seat side,

        EntryId entry,

        @Doc("A turn's number, or its name in the calendar. It overrides a roll, and restores a cancelled entry.")
        @Nullable
        Scalar turn,

        @Range(min = 1) @Nullable String where,
        @Nullable Zone zone,
        @Nullable Boolean cancel,

        @Doc("Read by those who know of the entry.") @Range(min = 1)
        String reason)
        implements BattleCommand, UmpireCommand {
    private static final int TURNS_OFFERED = 40;

    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        if (!battle.inSetup()) {
            Checks.fighting(battle);
        }
        TimetableEntry booking = booking(battle, draft.sight());
        Refusal.unless(!booking.arrived(), "already-arrived", "The entry '" + entry + "' has already been made.");
        boolean moves = turn != null || where != null || zone != null;
        Refusal.unless(
                moves != Boolean.TRUE.equals(cancel),
                "move-or-cancel",
                "Either move the entry, with 'turn', 'where' or 'zone', or 'cancel' it.");
        if (moves) {
            EntrySlot slot = booking.slot().changed(newTurn(battle, booking), where, zone);
            draft.emit(new EntryRescheduled(booking.side(), entry, slot, reason), booking.audience());
            if (battle.clock().at(booking.side(), Phase.MOVEMENT)) {
                Entering.bringOn(draft, booking.side());
            }
        } else {
            Refusal.unless(booking.expected(), "not-coming", "The entry '" + entry + "' isn't coming as it is.");
            draft.emit(new EntryCancelled(booking.side(), entry, reason), booking.audience());
        }
    }

    /** A secret entry is refused just as one that doesn't exist. */
    private TimetableEntry booking(Battle battle, Sight sight) {
        List<TimetableEntry> found = (side == null ? battle.sides() : List.of(battle.side(side)))
                .stream()
                        .flatMap(army ->
                                Timetable.of(
                                        battle, army.id(), held -> held.id().equals(entry) && held.knownTo(sight))
                                        .stream())
                        .toList();
        Refusal.unless(!found.isEmpty(), "no-such-entry", "You know of no entry '" + entry + "'.");
        Refusal.unless(found.size() == 1, "side-needed", "Both sides have an entry '" + entry + "': name the 'side'.");
        return found.get(0);
    }

    private int newTurn(Battle battle, TimetableEntry booking) {
        if (turn == null) {
            Refusal.unless(
                    booking.status() == TimetableEntry.EntryStatus.DUE,
                    "turn-needed",
                    "The entry '" + entry + "' has no turn to keep: give it a 'turn'.");
            return booking.slot().turn();
        }
        int number = TurnNames.playable(battle.terms(), turn);
        Refusal.unless(
                number >= battle.turn(), "turn-past", "Turn " + number + " is past: it is turn " + battle.turn() + ".");
        return number;
    }

    /** For the umpire to send, or a side to propose. */
    static List<Action> offer(Battle battle, Side side, Sight sight) {
        List<Action> actions = new ArrayList<>();
        List<TimetableEntry> open = Timetable.of(battle, side.id(), held -> held.knownTo(sight) && !held.arrived());
        int first = Math.max(1, battle.turn());
        int last = Math.min(TurnNames.last(battle.terms()), first + TURNS_OFFERED);
        if (!open.isEmpty() && first <= last) {
            Scalar later =
                    new Scalar(Math.max(first, Math.min(last, open.get(0).slot().turn() + 1)));
            List<Choice> turns = IntStream.rangeClosed(first, last)
                    .mapToObj(turn -> new Choice(turn, TurnNames.inWords(battle.terms(), turn)))
                    .toList();
            Form form = Form.of(
                    new Reschedule(side.id(), open.get(0).id(), later, null, null, null, "The road is blocked."));
            actions.add(action("Move", form.oneOf("turn", turns).without("cancel"), side, open));
        }
        List<TimetableEntry> expected =
                open.stream().filter(TimetableEntry::expected).toList();
        if (!expected.isEmpty()) {
            Form form = Form.of(new Reschedule(
                            side.id(), expected.get(0).id(), null, null, null, true, "It is needed elsewhere."))
                    .only("cancel", true, "Cancel it")
                    .requiring("cancel");
            actions.add(action("Cancel", form.without("turn").without("where").without("zone"), side, expected));
        }
        return actions;
    }

    private static Action action(String verb, Form form, Side side, List<TimetableEntry> bookings) {
        List<Choice> entries = Choice.of(
                bookings, TimetableEntry::id, booking -> booking.plan().title());
        return Action.of(
                        verb + " an entry of " + side.name(),
                        form.only("side", side.id(), side.name()).oneOf("entry", entries))
                .in(Action.Group.DESK);
    }

    @Doc("An entry was moved. As secret as the entry.")
    @News(2)
    public record EntryRescheduled(Seat side, EntryId entry, EntrySlot due, String reason) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return Timetable.change(battle, side, entry, held -> held.dueAt(due));
        }

        @Override
        public String summary(Battle battle) {
            return "The entry of " + Timetable.title(battle, side, entry) + " (" + battle.nameOf(side) + ") moved to "
                    + due.inWords(battle.terms()) + ": " + reason;
        }
    }

    @Doc("An entry was cancelled, and its units stay off the table. As secret as the entry.")
    @News(2)
    public record EntryCancelled(Seat side, EntryId entry, String reason) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return Timetable.change(battle, side, entry, held -> held.now(TimetableEntry.EntryStatus.CANCELLED));
        }

        @Override
        public String summary(Battle battle) {
            return "The entry of " + Timetable.title(battle, side, entry) + " (" + battle.nameOf(side)
                    + ") was cancelled: " + reason;
        }
    }
}
