package muster.game.why;

import java.util.Optional;
import muster.game.PlayEvent;
import muster.game.Sight;
import muster.game.Subject;
import muster.game.form.Id;
import org.jspecify.annotations.Nullable;

/**
 * An event that words its own step in an explanation. Any other event that moves a figure is told by its summary, so this
 * is for arithmetic, and for what bears on a figure without moving it.
 */
public interface Explaining<P> extends PlayEvent<P> {
    /**
     * The figure that is asked about, and by whom.
     *
     * @param amendment set if the event is part of one, such as {@code Amended by the umpire ("Miscounted")}
     */
    record Asked(
            String figure,
            @Nullable Subject of,
            Sight sight,
            @Nullable String amendment) {
        public boolean is(String name, Subject.Type type, @Nullable Id id) {
            return figure.equals(name) && id != null && Subject.of(type, id).equals(of);
        }
    }

    /** A phrase that the figure's new value will end, given the play just before it. It must say no more than its audience may know. */
    Optional<String> explain(P play, Asked asked);
}
