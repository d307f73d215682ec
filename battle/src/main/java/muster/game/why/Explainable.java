package muster.game.why;

import java.util.Optional;
import muster.game.Sight;

/** One figure of one subject. */
public interface Explainable<P> {
    /** Starts the full name of a club's own counter, which the bare name also finds unless a figure has that. */
    String COUNTER = "counter:";

    String figure();

    /** As in the view, and nothing if those eyes aren't shown it. */
    Optional<Shown> read(P play, Sight sight);

    /** They end in what is {@link #read} at the entry that is asked about. There are none if the eyes know nothing of it. */
    Steps steps(Inquiry<P> inquiry);
}
