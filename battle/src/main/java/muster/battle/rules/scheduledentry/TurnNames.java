package muster.battle.rules.scheduledentry;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import muster.battle.Terms;
import muster.game.Faults;
import muster.game.Refusal;
import muster.game.form.Range;
import muster.game.form.Scalar;
import muster.game.form.Words;

/** Reads a turn that is given by its number, or by its name in the calendar. */
final class TurnNames {
    private static final int MOST_NAMES_QUOTED = 12;

    private TurnNames() {}

    static int number(Terms terms, Scalar turn) {
        if (turn.value() instanceof String name) {
            return named(terms.calendar(), name.strip());
        }
        if (turn.value() instanceof Integer number && number >= 1) {
            return number;
        }
        throw Refusal.of(
                "no-such-turn", "A turn is a whole number from 1, or a name in the calendar, not " + turn.text() + ".");
    }

    /** The number of a turn that the battle can reach. */
    static int playable(Terms terms, Scalar turn) {
        int number = number(terms, turn);
        int last = last(terms);
        Refusal.unless(number <= last, "after-last-turn", "Turn " + number + " is after the last, turn " + last + ".");
        return number;
    }

    static int last(Terms terms) {
        return requireNonNullElse(terms.lastTurn(), Range.MOST);
    }

    /** Gives its number, or notes why it has none. */
    static OptionalInt check(Terms terms, Scalar turn, String pointer, Faults faults) {
        try {
            return OptionalInt.of(playable(terms, turn));
        } catch (Refusal refusal) {
            faults.add(pointer, refusal.detail());
            return OptionalInt.empty();
        }
    }

    /** "turn 2 (1 Dec day)". */
    static String inWords(Terms terms, int turn) {
        return "turn " + terms.numberAndName(turn);
    }

    private static int named(List<String> calendar, String name) {
        int[] turns = IntStream.rangeClosed(1, calendar.size())
                .filter(turn -> calendar.get(turn - 1).strip().equalsIgnoreCase(name))
                .limit(2)
                .toArray();
        if (turns.length == 0) {
            String known = calendar.size() > MOST_NAMES_QUOTED ? "" : " It has " + Words.list(calendar) + ".";
            throw Refusal.of("no-such-turn", "The calendar has no turn called '" + name + "'." + known);
        }
        Refusal.unless(
                turns.length == 1,
                "turn-ambiguous",
                "The calendar calls more than one turn '" + name + "': give its number.");
        return turns[0];
    }
}
