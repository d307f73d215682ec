package muster.campaign.house;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.campaign.rules.houserules.reading.Fraction;
import org.junit.jupiter.api.Test;

class FractionTest {

    @Test
    void whatThisJdkPrintsIsAmongTheSpellings() {
        var random = new Random(1);
        int each = 500 * Integer.getInteger("games", 4);
        var values = Stream.of(
                        random.longs(each).mapToDouble(Double::longBitsToDouble),
                        random.longs(each).asDoubleStream(),
                        random.ints(each, -99_999, 99_999).mapToDouble(number -> number / 700.0),
                        IntStream.range(-1_074, 1_024).mapToDouble(power -> Math.scalb(1.0, power)),
                        IntStream.range(-323, 309).mapToDouble(power -> Double.parseDouble("2e" + power)),
                        DoubleStream.of(0, -0.0, Double.NaN, 0.001, 1e7))
                .flatMapToDouble(some -> some);

        assertThat(values.filter(value -> !new Fraction(value).plausible(Double.toString(value))))
                .isEmpty();
    }
}
