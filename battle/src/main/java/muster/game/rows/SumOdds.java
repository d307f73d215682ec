package muster.game.rows;

import java.util.Arrays;
import java.util.stream.IntStream;
import muster.game.Die;

/** How often fair dice come to a sum. */
public final class SumOdds {
    /** The most steps for an exact answer, which is about 800 d6. Beyond that the bell curve is right to four places. */
    private static final long MOST_STEPS = 4_000_000;

    private SumOdds() {}

    public static double mean(Die die) {
        return (die.face(1) + die.face(die.sides())) / 2.0;
    }

    /** The chance that so many dice add up to this or less. */
    public static double atMost(Die die, int count, long sum) {
        boolean cheap = (double) count * count * die.sides() <= MOST_STEPS;
        return Math.min(1, cheap ? exactly(die, count, sum) : byTheBellCurve(die, count, sum));
    }

    private static double exactly(Die die, int count, long sum) {
        int lowest = die.face(1);
        int room = (int) (sum - (long) count * lowest);
        if (room < 0) {
            return 0;
        }
        // By how far the dice so far are above their lowest sum: the chance of that or less.
        double[] atMost = new double[room + 1];
        Arrays.fill(atMost, 1);
        for (int i = 0; i < count; i++) {
            atMost = die.equals(Die.AVERAGE) ? adding(atMost, die) : addingPlain(atMost, die.sides());
        }
        return atMost[room];
    }

    private static double[] adding(double[] before, Die die) {
        double[] after = new double[before.length];
        for (int side = 1; side <= die.sides(); side++) {
            int above = die.face(side) - die.face(1);
            for (int total = above; total < after.length; total++) {
                after[total] += before[total - above] / die.sides();
            }
        }
        return after;
    }

    /** The same by a running sum, so that a d100 costs no more for each total than a d6. */
    private static double[] addingPlain(double[] before, int sides) {
        double[] after = new double[before.length];
        double window = 0;
        for (int total = 0; total < after.length; total++) {
            window += before[total] - (total >= sides ? before[total - sides] : 0);
            after[total] = window / sides;
        }
        return after;
    }

    private static double byTheBellCurve(Die die, int count, long sum) {
        double mean = mean(die);
        double variance = IntStream.rangeClosed(1, die.sides())
                .mapToDouble(side -> Math.pow(die.face(side) - mean, 2))
                .average()
                .orElseThrow();
        double z = (sum + 0.5 - count * mean) / Math.sqrt(count * variance);
        // The JDK has no error function. This series for the normal distribution needs no table of constants.
        if (Math.abs(z) > 7) {
            return z < 0 ? 0 : 1;
        }
        double series = 0;
        double term = z;
        for (int odd = 3; series + term != series; odd += 2) {
            series += term;
            term *= z * z / odd;
        }
        return 0.5 + series * Math.exp(-z * z / 2) / Math.sqrt(2 * Math.PI);
    }
}
