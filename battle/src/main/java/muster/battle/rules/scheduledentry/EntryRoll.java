package muster.battle.rules.scheduledentry;

import java.util.List;
import muster.battle.Battle;
import muster.battle.RollRow;
import muster.battle.SideEvent;
import muster.battle.Terms;
import muster.battle.Zone;
import muster.game.Die;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.News;
import muster.game.Seat;
import muster.game.Subject;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.game.form.Scalar;
import org.jspecify.annotations.Nullable;

@Doc("A d6, rolled as a turn starts, that fixes an entry's turn and place.")
public record EntryRoll(
        @Doc("When it is rolled: a turn's number, or its name in the calendar.")
        Scalar turn,

        @Doc("One row for each face.") @Range(min = 1, max = 6)
        List<EntryRow> table) {

    @Doc("What the faces from `from` to `to` give: a `turn`, or `never`.")
    public record EntryRow(
            @Range(min = 1, max = 6) int from,
            @Range(min = 1, max = 6) int to,

            @Doc("A turn's number, or its name in the calendar.") @Nullable
            Scalar turn,

            @Doc("The entry's, if left out.") @Range(min = 1) @Nullable
            String where,

            @Doc("The entry's, if left out.") @Nullable Zone zone,
            @Doc("The units don't come.") @Default("false") boolean never)
            implements RollRow {}

    void check(Terms terms, Faults faults) {
        int rolled = TurnNames.check(terms, turn, "/turn", faults).orElse(1);
        RollRow.check(table, 1, 6, "/table", faults);
        for (int i = 0; i < table.size(); i++) {
            String pointer = "/table/" + i;
            Scalar due = table.get(i).turn();
            faults.unless(
                    (due == null) == table.get(i).never(),
                    pointer,
                    "A row needs either a 'turn' or 'never', and not both.");
            if (due != null) {
                int number =
                        TurnNames.check(terms, due, pointer + "/turn", faults).orElse(rolled);
                faults.unless(
                        number >= rolled,
                        pointer + "/turn",
                        "A roll on turn " + rolled + " can't bring units on turn " + number + ".");
            }
        }
    }

    void make(Draft<Battle> draft, TimetableEntry booking) {
        Subject side = Subject.of(booking.side());
        // A secret entry's name stays out of the purpose, and its die off the table.
        int face = booking.secret()
                ? draft.draw("secret entry", Die.D6, booking.audience(), side)
                : draft.roll("the entry of " + booking.plan().title(), Die.D6, side);
        EntryRow row = RollRow.read(table, face);
        Scalar due = row.turn();
        EntrySlot slot = due == null
                ? null
                : booking.slot().changed(TurnNames.number(draft.play().terms(), due), row.where(), row.zone());
        draft.emit(new EntryRolled(booking.side(), booking.id(), face, slot), booking.audience());
    }

    @Doc("An entry was rolled for. As secret as the entry.")
    @News(2)
    public record EntryRolled(
            Seat side,
            EntryId entry,
            int roll,
            @Doc("Left out if it never comes.") @Nullable EntrySlot due) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return Timetable.change(
                    battle,
                    side,
                    entry,
                    held -> due == null ? held.now(TimetableEntry.EntryStatus.NEVER) : held.dueAt(due));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " rolled " + roll + " for " + Timetable.title(battle, side, entry) + ": "
                    + (due == null ? "not coming" : due.inWords(battle.terms())) + ".";
        }
    }
}
