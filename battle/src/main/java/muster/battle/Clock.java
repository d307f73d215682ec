package muster.battle;

import java.util.List;
import muster.game.Seat;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/**
 * Where play stands. No side is in play before the start, nor after the last turn.
 *
 * @param moved whether the side in play has moved a unit in this phase
 * @param played the sides that have finished a go in this turn, in order
 */
public record Clock(
        Stage stage,
        int turn,
        @Nullable Seat inPlay,
        @Nullable Phase phase,
        boolean moved,
        List<Seat> played) {
    static final Clock SETUP = new Clock(Stage.SETUP, 0, null, null, false, List.of());

    public enum Stage {
        SETUP,
        FIGHTING,
        ENDED
    }

    public boolean at(Seat side, Phase wanted) {
        return side.equals(inPlay) && phase == wanted;
    }

    /** Which go of the turn this is, from 1. With the turn it names one go, even where a side has several. */
    public int go() {
        return played.size() + 1;
    }

    /** Between goes, or for good. */
    public Clock stopped(Stage next, int nextTurn) {
        return new Clock(next, nextTurn, null, null, false, List.of());
    }

    public Clock entering(Seat side, Phase next) {
        List<Seat> done = next == Phase.COMMAND && inPlay != null ? Frozen.plus(played, inPlay) : played;
        return new Clock(stage, turn, side, next, false, done);
    }

    public Clock afterMoveBy(Seat side) {
        return new Clock(stage, turn, inPlay, phase, moved || side.equals(inPlay), played);
    }
}
