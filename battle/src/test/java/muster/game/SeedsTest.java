package muster.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected values were worked out with Python's hmac module. */
class SeedsTest {
    private static final String SEED = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";

    @Test
    void aCommitmentIsTheSha256OfTheSeedsBytes() {
        assertThat(Seeds.commitment(SEED))
                .isEqualTo("630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd");
    }

    @ParameterizedTest
    @CsvSource({"17,0,d6,3", "17,1,d6,6", "1,0,d20,10", "100000,12,d3,1", "2,3,d1000000,811728"})
    void aRollFollowsThePublishedFormula(int entry, int k, String die, int face) {
        assertThat(Seeds.face(SEED, entry, k, new Die(die))).isEqualTo(face);
    }

    @Test
    void anAverageDieIsAD6ReadAsTwoThreeThreeFourFourFive() {
        assertThat(IntStream.rangeClosed(1, 6).map(Die.AVERAGE::face)).containsExactly(2, 3, 3, 4, 4, 5);
    }
}
