package muster.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Checks a frequency over seeded games against the odds that a rule implies. */
public final class Odds {
    private Odds() {}

    /** Within three and a half standard deviations. The seeds are fixed, so the answer is too. */
    public static <T> void assertShare(List<T> outcomes, T wanted, double chance) {
        double spread = Math.sqrt(chance * (1 - chance) / outcomes.size());
        assertThat(Collections.frequency(outcomes, wanted) / (double) outcomes.size())
                .as("the share of %s in %d", wanted, outcomes.size())
                .isCloseTo(chance, within(3.5 * spread));
    }

    /** What a trial gives with each seed from 0. {@code -Dgames=N} takes more seeds, which narrows the bounds. */
    public static <T> List<T> over(IntFunction<T> trial) {
        return IntStream.range(0, 100 * Integer.getInteger("games", 2))
                .mapToObj(trial)
                .toList();
    }
}
