package muster.campaign.rules.houserules.reading;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import muster.campaign.state.Campaign;
import muster.game.Draft;
import muster.game.OutsideFact;
import muster.game.RuleChange;
import org.jspecify.annotations.Nullable;

/**
 * A fraction as a formula prints it: with the fewest digits that tell it from every other. Before version 3 the JDK printed
 * it, and JDK 17 gives some fractions more digits, so in those entries the spelling is an outside fact.
 */
public record Fraction(double value) implements OutsideFact {

    private static final int MOST_DIGITS = 19;

    /** As the refusal of a number that is out of range ends. */
    private static final Pattern REFUSED = Pattern.compile("(?<=, not )-?\\d+\\.\\d+(E-?\\d+)?(?=\\.)");

    /** A formula is worked out far from the draft, through the library. */
    private static final ThreadLocal<Draft<Campaign>> DECIDING = new ThreadLocal<>();

    public static <T> T deciding(Draft<Campaign> draft, Supplier<T> decision) {
        Draft<Campaign> outer = DECIDING.get();
        DECIDING.set(draft);
        try {
            return decision.get();
        } finally {
            DECIDING.set(outer);
        }
    }

    /** Any value as text. */
    public static String print(Campaign campaign, Object value) {
        if (!(value instanceof Double number)) {
            return value.toString();
        }
        Fraction fraction = new Fraction(number);
        Draft<Campaign> draft = DECIDING.get();
        return campaign.uses(RuleChange.FRACTIONS_PRINT_ALIKE)
                ? fraction.given()
                : draft == null ? number.toString() : draft.ask(fraction);
    }

    /** A refusal's words, with any fraction that the JDK printed in them printed afresh. */
    public static String reprint(Campaign campaign, String refusal) {
        return REFUSED.matcher(refusal).replaceAll(found -> {
            Double number = Double.valueOf(found.group());
            return number.toString().equals(found.group()) ? print(campaign, number) : found.group();
        });
    }

    @Override
    public String subject() {
        return "fraction";
    }

    @Override
    public String given() {
        return NumberOutput.toString(value, true);
    }

    @Override
    public String lookUp() {
        return given();
    }

    @Override
    public boolean plausible(@Nullable String answer) {
        return answer != null && spellings().contains(answer);
    }

    /** All that a JDK may have printed, with today's first: the value rounded either way, wherever that still reads as the value. */
    public List<String> spellings() {
        Set<String> all = new LinkedHashSet<>(List.of(given()));
        for (int digits = 1; digits <= MOST_DIGITS && Double.isFinite(value) && value != 0; digits++) {
            for (RoundingMode way : List.of(RoundingMode.DOWN, RoundingMode.UP)) {
                String spelt = spelt(new BigDecimal(value).round(new MathContext(digits, way)));
                if (Double.parseDouble(spelt) == value) {
                    all.add(spelt);
                }
            }
        }
        return List.copyOf(all);
    }

    /** As Java lays a fraction out. */
    private static String spelt(BigDecimal rounded) {
        int exponent = rounded.precision() - rounded.scale() - 1;
        boolean plain = exponent >= -3 && exponent < 7;
        String digits =
                rounded.movePointLeft(plain ? 0 : exponent).stripTrailingZeros().toPlainString();
        return digits + (digits.contains(".") ? "" : ".0") + (plain ? "" : "E" + exponent);
    }
}
