package muster.rerun;

import java.util.Objects;
import java.util.function.Function;
import muster.game.Seat;
import muster.game.Step;
import muster.game.desk.Propose;
import muster.game.desk.Rerun;

/**
 * The reruns of one game.
 *
 * @param real makes one that is stored
 * @param trial makes one on logs that store nothing
 */
public record Reruns<P>(StoredLog<P> log, Function<Step<P>, Rerunner<P, ?>> real, RerunTrial.Starter<P> trial) {
    /** If that entry begins a rerun, carries it out and gives its last entry. If it proposes one, refuses a bad edit. */
    public Step<P> complete(Step<P> step) {
        if (Objects.equals(step.after().desk().timeline().rerun(), step.entry().n())) {
            Rerunner<P, ?> rerun = real.apply(step);
            rerun.run();
            return rerun.finish();
        }
        for (Propose.Proposed proposed : step.entry().eventsOf(Propose.Proposed.class)) {
            if (proposed.command() instanceof Rerun rerun) {
                new RerunTrial<>(log, step.before(), trial, proposed.seat(), rerun).check();
            }
        }
        return step;
    }

    public RerunTrial.Tried<P> preview(Seat asker, Rerun rerun) {
        return new RerunTrial<>(log, log.game(), trial, asker, rerun).preview();
    }
}
