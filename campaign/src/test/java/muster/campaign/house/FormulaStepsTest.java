package muster.campaign.house;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import muster.campaign.rules.houserules.formulas.Formulas;
import muster.campaign.rules.houserules.formulas.Meter;
import muster.game.Refusal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where a formula runs out of steps decides stored entries, so an upgrade of CEL must not move it. */
class FormulaStepsTest {
    private static final Formulas<Formulas.Environment> FORMULAS = new Formulas<>(List.of());

    private static final Formulas.Environment NUMBERS = new Formulas.Environment() {
        @Override
        public String print(Object value) {
            return value.toString();
        }

        @Override
        public Object valueOf(String name) {
            return LongStream.range(0, 40).boxed().toList();
        }
    };

    private static boolean fits(String formula, int steps) {
        return Refusal.passes(() -> FORMULAS.evaluate(formula, NUMBERS, steps, new Meter(1_000_000, "")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "1 + 2 * 3; 5",
                "false && 1 > 0 ? 1 : 2; 4",
                "numbers.exists(n, n == 9); 89",
                "numbers.all(n, n >= 0); 286",
                "numbers.exists_one(n, n == 9); 250",
                "numbers.filter(n, n % 2 == 0).size(); 388",
                "numbers.map(n, n > 9, numbers[n]); 457"
            })
    void aFormulaTakesExactlySoManySteps(String formula, int steps) {
        assertThat(IntStream.range(1, 2_000)
                        .filter(limit -> fits(formula, limit))
                        .findFirst())
                .hasValue(steps);
    }
}
