package muster.api.maps;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import muster.game.Faults;
import muster.game.Refusal;
import muster.game.form.Frozen;
import muster.game.form.Words;

/** The faults and the notes of one reading. */
final class Findings {
    static final String CODE = "faulty-map";
    private static final int MOST_NOTES = 100;
    private static final int MOST_NAMED = 8;

    private final Faults faults = new Faults();
    private final Set<String> notes = new LinkedHashSet<>();

    /** A row or a feature, by its pointer and in words. */
    record Where(String pointer, String words) {}

    static Refusal refusal(String detail) {
        return Refusal.of(CODE, detail);
    }

    static void require(boolean sound, String detail) {
        Refusal.unless(sound, CODE, detail);
    }

    /** "a, b and 12 more". */
    static String some(List<String> names) {
        return Words.list(
                names.size() <= MOST_NAMED
                        ? names
                        : Frozen.plus(names.subList(0, MOST_NAMED), names.size() - MOST_NAMED + " more"));
    }

    void fault(Where where, String detail) {
        faults.add(where.pointer(), where.words() + ": " + detail);
        if (faults.full()) {
            refuseIfAny();
        }
    }

    /** Does something that may be refused, and notes its refusal as a fault there. A limit ends the reading. */
    void trying(Where where, Runnable reading) {
        try {
            reading.run();
        } catch (Refusal refusal) {
            if (refusal.ground() == Refusal.Ground.TOO_LARGE || faults.full()) {
                throw refusal;
            }
            fault(where, refusal.detail());
        }
    }

    void refuseIfAny() {
        faults.refuseIfAny(CODE);
    }

    void note(String note) {
        notes.add(notes.size() < MOST_NOTES ? note : "There are more notes than these.");
    }

    void note(Where where, String note) {
        note(where.words() + ": " + note);
    }

    /** Ends a note with these names, if there are any. */
    void note(String start, List<String> names) {
        if (!names.isEmpty()) {
            note(start + ": " + some(names) + ".");
        }
    }

    List<String> notes() {
        return List.copyOf(notes);
    }
}
