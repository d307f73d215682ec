package muster.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import muster.game.rows.DiceTally;
import muster.game.rows.DiceTotal;
import muster.game.rows.SumOdds;
import org.junit.jupiter.api.Test;

/** What a country's dice come to, and what is said of them. */
class DiceTallyTest {
    private final DiceTally tally = new DiceTally();

    private void rolls(String country, Better better, int times, int... faces) {
        for (int i = 0; i < times; i++) {
            IntStream.of(faces).forEach(face -> tally.add(new Seat(country), Die.D6, face, better));
        }
    }

    private DiceTotal of(String country) {
        return tally.totals(new Seat(country), Seat::value).get(0);
    }

    private static long ways(Die die, int count, long atMost) {
        return count == 0
                ? (atMost >= 0 ? 1 : 0)
                : IntStream.rangeClosed(1, die.sides())
                        .mapToLong(side -> ways(die, count - 1, atMost - die.face(side)))
                        .sum();
    }

    @Test
    void theOddsOfASumAreThoseOfCountingEveryThrow() {
        for (var die : List.of(Die.D3, Die.D6, Die.AVERAGE, Die.of(10))) {
            for (int sum = 0; sum <= 41; sum++) {
                assertThat(SumOdds.atMost(die, 4, sum))
                        .as("4 × %s to %s", die, sum)
                        .isCloseTo(ways(die, 4, sum) / Math.pow(die.sides(), 4), within(1e-12));
            }
        }
    }

    @Test
    void theBellCurveTakesOverWithoutAJump() {
        // 816 dice are the most that are worked out exactly. One more, of any face, must give the same odds.
        for (var die : List.of(Die.D6, Die.AVERAGE)) {
            for (int sum = 2_650; sum <= 3_000; sum += 50) {
                int total = sum;
                double exact = IntStream.rangeClosed(1, 6)
                        .mapToDouble(side -> SumOdds.atMost(die, 816, total - die.face(side)))
                        .average()
                        .orElseThrow();
                assertThat(SumOdds.atMost(die, 817, sum)).isCloseTo(exact, within(1e-4));
            }
        }
    }

    @Test
    void aTotalCountsEveryFace() {
        rolls("Rome", Better.HIGH, 1, 1, 1, 4);

        assertThat(of("Rome").faces()).isEqualTo(Map.of("1", 2, "2", 0, "3", 0, "4", 1, "5", 0, "6", 0));
        assertThat(of("Rome").mean()).isEqualTo(2);
        assertThat(of("Rome").chance()).isEqualTo(0.09259);
        assertThat(of("Rome").verdict())
                .isEqualTo("With only 3 rolls, it is too early to judge for Rome: fair dice would do as badly or"
                        + " worse about 1 time in 11.");
    }

    @Test
    void onesAreGoodLuckWhereLowIsBetter() {
        rolls("Rome", Better.LOW, 12, 1);
        rolls("Rome", null, 30, 6);

        assertThat(of("Rome").judged()).isEqualTo(12);
        assertThat(of("Rome").verdict())
                .startsWith("Good luck for Rome")
                .contains("Low was better in 12 rolls.", "leaves out 30 rolls");
    }

    @Test
    void rollsWithNoBetterFaceAreNeverCalledLuck() {
        rolls("Rome", null, 10, 6, 5);

        assertThat(of("Rome").chance()).isNull();
        assertThat(of("Rome").verdict())
                .isEqualTo("Neither high nor low is known to be better in 20 rolls for Rome. Fair dice would roll as"
                        + " high or higher less than 1 time in 10,000.");
    }

    @Test
    void luckThatIsRareAloneIsCommonAmongSeveral() {
        rolls("Rome", Better.HIGH, 4, 1, 2, 3, 3, 4);
        assertThat(of("Rome").verdict()).startsWith("Unusually bad luck for Rome");

        IntStream.range(0, 6).forEach(other -> rolls("other" + other, Better.HIGH, 10, 3, 4));

        assertThat(of("Rome").verdict()).startsWith("Bad luck for Rome").contains("But out of 7 players");
    }

    @Test
    void fairDiceAreCalledUnusualInAboutOneGameOfTwenty() {
        var random = new Random(1);
        long accused = IntStream.range(0, 1_000)
                .filter(game -> {
                    var fair = new DiceTally();
                    IntStream.range(0, 7 * 40)
                            .forEach(roll ->
                                    fair.add(new Seat("c" + roll % 7), Die.D6, 1 + random.nextInt(6), Better.HIGH));
                    return fair.totals(null, Seat::value).stream()
                            .anyMatch(total -> total.verdict().contains("Unusually"));
                })
                .count();

        assertThat(accused).isBetween(20L, 70L);
    }
}
