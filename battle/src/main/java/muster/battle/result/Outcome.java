package muster.battle.result;

import java.util.List;
import muster.game.Seat;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/**
 * How near the battle is to a result.
 *
 * @param forDice the sides that have asked to settle by dice
 * @param held whether a report has already held the campaign's deadline
 */
public record Outcome(
        @Nullable Report report,
        List<Seat> forDice,
        boolean held,
        @Nullable Result result) {
    public static final Outcome OPEN = new Outcome(null, List.of(), false, null);

    public Outcome with(@Nullable Report next) {
        return new Outcome(next, forDice, held, result);
    }

    Outcome askedBy(Seat side) {
        return new Outcome(report, Frozen.plus(Frozen.without(forDice, side::equals), side), held, result);
    }

    Outcome notAskedBy(Seat side) {
        return new Outcome(report, Frozen.without(forDice, side::equals), held, result);
    }

    Outcome holding() {
        return new Outcome(report, forDice, true, result);
    }
}
