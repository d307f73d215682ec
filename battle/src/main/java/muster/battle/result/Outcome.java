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
 * @param agreed those who have confirmed the report, while it waits for others
 */
public record Outcome(
        @Nullable Report report,
        List<Seat> forDice,
        boolean held,
        @Nullable Result result,
        Allies allies,
        List<Seat> agreed,
        Staging staging) {
    public static final Outcome OPEN = new Outcome(null, List.of(), false, null);

    public Outcome(@Nullable Report report, List<Seat> forDice, boolean held, @Nullable Result result) {
        this(report, forDice, held, result, Allies.NONE, List.of(), Staging.NONE);
    }

    public Outcome with(@Nullable Report next) {
        return new Outcome(next, forDice, held, result, allies, List.of(), staging.withReported(Frozen.noMap()));
    }

    Outcome with(Allies next) {
        return new Outcome(report, forDice, held, result, next, agreed, staging);
    }

    Outcome agreedBy(Seat country) {
        return new Outcome(report, forDice, held, result, allies, Frozen.plus(agreed, country), staging);
    }

    Outcome askedBy(Seat side) {
        return new Outcome(
                report,
                Frozen.plus(Frozen.without(forDice, side::equals), side),
                held,
                result,
                allies,
                agreed,
                staging);
    }

    Outcome notAskedBy(Seat side) {
        return new Outcome(report, Frozen.without(forDice, side::equals), held, result, allies, agreed, staging);
    }

    Outcome holding() {
        return new Outcome(report, forDice, true, result, allies, agreed, staging);
    }

    public Outcome ended(Result by) {
        return new Outcome(null, List.of(), false, by, allies, List.of(), staging);
    }

    public Outcome with(Staging next) {
        return new Outcome(report, forDice, held, result, allies, agreed, next);
    }
}
