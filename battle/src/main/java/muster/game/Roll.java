package muster.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One die as it fell.
 *
 * @param k its place among all the rolls of its entry
 * @param about whom it was rolled for, first, and whatever else tells it from the round's other rolls of that purpose
 * @param when the round or turn, if its entry had passed into another
 * @param first the roll whose face a rerun kept
 */
public record Roll(
        int k,
        String purpose,
        Die die,
        int face,
        Source source,
        Audience audience,
        @Nullable List<Subject> about,
        @Nullable When when,
        @Nullable Place first) {
    public enum Source {
        SERVER,
        TABLE,
        KEPT
    }

    /** Where a roll is in its game's log. */
    public record Place(int entry, int k) {}

    /** All that is known of a roll before it is made. */
    public record Occasion(
            String purpose,
            Die die,
            @Nullable List<Subject> about,
            @Nullable When when) {}

    /** The face that an earlier roll had. */
    public record Kept(int face, Place first) {}

    public Occasion occasion() {
        return new Occasion(purpose, die, about, when);
    }
}
