package muster.game.desk;

import java.util.function.Function;
import muster.game.DeskEvent;
import muster.game.News;
import muster.game.Seat;
import muster.game.When;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("The game stands as after entry `to`. The entries since stay in the log, marked `voidedBy`.")
@News(4)
public record Rewound(
        int to,
        String reason,

        @Doc("Set if a rerun begins here: the round or turn that play had reached.") @Nullable
        When rerunOf)
        implements DeskEvent {
    public Rewound(int to, String reason) {
        this(to, reason, null);
    }

    /** A rerun is told once, at its end. */
    @Override
    public int weight(Seat seat) {
        return rerunOf == null ? DeskEvent.super.weight(seat) : 0;
    }

    @Override
    public Desk apply(Desk desk, int entry) {
        return desk.afterPlay().with(desk.timeline().with(new Timeline.Cut(to, entry, rerunOf)));
    }

    @Override
    public String summary(Function<Seat, String> names) {
        return (to == 0 ? "The game went back to its start" : "The game went back to entry " + to)
                + (rerunOf == null ? ": " : ", to be played again: ")
                + reason;
    }
}
