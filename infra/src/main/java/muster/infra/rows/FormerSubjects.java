package muster.infra.rows;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import muster.game.Chance;
import muster.game.Die;
import muster.game.Entry;
import muster.game.Past;
import muster.game.Referee;
import muster.game.Refusal;
import muster.game.Roll;
import muster.game.Subject;
import muster.game.Submission;
import muster.wire.Clerk;
import muster.wire.Written;

/** Finds the subjects of rolls from before they were written down, by deciding their entry again with the same faces. */
final class FormerSubjects implements Chance {
    private final List<Roll> stored;
    private final List<List<Subject>> found = new ArrayList<>();

    private FormerSubjects(List<Roll> stored) {
        this.stored = stored;
    }

    /** For each of the entry's rolls. They are all empty if it can't be decided as it was. */
    static <P> List<List<Subject>> of(Clerk<P> clerk, Written<P> written, Past<P> past) {
        Entry entry = written.entry();
        FormerSubjects chance = new FormerSubjects(entry.rolls());
        List<List<Subject>> unknown = Collections.nCopies(entry.rolls().size(), List.of());
        try {
            Clerk.Request request = clerk.requestOf(written.stored());
            Submission submission = clerk.wire().submission(request.command(), entry.seat(), entry.by(), entry.rules());
            Entry again = Referee.decide(
                            clerk.kind(),
                            written.before().under(clerk.kind(), entry.rules()),
                            past,
                            submission,
                            chance,
                            entry.time())
                    .entry();
            return again.rolls().equals(entry.rolls()) ? chance.found : unknown;
        } catch (Refusal | IllegalStateException differs) {
            // An old entry doesn't record its outside facts, and this JDK may tell them otherwise.
            return unknown;
        }
    }

    @Override
    public void rollingFor(List<Subject> about, int count) {
        found.addAll(Collections.nCopies(count, about));
    }

    @Override
    public int face(String commitment, int entry, int k, Die die, String purpose) {
        if (k >= stored.size() || !stored.get(k).die().equals(die)) {
            throw new IllegalStateException("Entry " + entry + " made no such roll");
        }
        return stored.get(k).face();
    }

    /** No face comes from a seed here, so any will do. */
    @Override
    public String commit() {
        return "0".repeat(64);
    }

    @Override
    public String reveal(String commitment) {
        return commitment;
    }
}
