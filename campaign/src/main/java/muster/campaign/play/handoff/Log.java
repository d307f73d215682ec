package muster.campaign.play.handoff;

import java.util.Optional;
import muster.game.Game;
import muster.game.Kind;
import muster.game.Step;
import muster.game.Submission;

/** One game's log, open for writing. */
public interface Log<P> {
    Kind<P> kind();

    Game<P> game();

    Step<P> append(Submission submission);

    /** If that entry begins a rerun, carries it out and gives its last entry. Otherwise gives the same one. */
    default Step<P> completed(Step<P> step) {
        return step;
    }

    /** Appends what the server or a bot now does of itself in this log, if anything. */
    default Optional<Step<P>> appendDue() {
        return due().map(this::append).map(this::completed);
    }

    Optional<Submission> due();
}
