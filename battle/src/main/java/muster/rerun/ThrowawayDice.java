package muster.rerun;

import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToIntFunction;
import muster.game.Chance;
import muster.game.Die;
import muster.game.Seeds;

/** Dice that have nothing to do with any game's seed. */
public final class ThrowawayDice implements Chance {
    private final ToIntFunction<Die> side;

    private ThrowawayDice(ToIntFunction<Die> side) {
        this.side = side;
    }

    public static Chance fair(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return new ThrowawayDice(die -> 1 + random.nextInt(die.sides()));
    }

    /** Runs of the lowest face and of the highest, so that each side of a contest can have the worst of it. */
    public static Chance extreme(boolean highFirst, boolean alternating) {
        AtomicInteger rolled = new AtomicInteger();
        return new ThrowawayDice(die -> {
            int count = rolled.getAndIncrement();
            // A tie is rolled again, so one face can't last for ever.
            boolean turned = alternating ? count % 2 == 1 : count % 51 == 50;
            return highFirst != turned ? die.sides() : 1;
        });
    }

    @Override
    public String commit() {
        return Seeds.fresh();
    }

    @Override
    public String reveal(String commitment) {
        return "";
    }

    @Override
    public int face(String commitment, int entry, int k, Die die, String purpose) {
        return die.face(side.applyAsInt(die));
    }
}
