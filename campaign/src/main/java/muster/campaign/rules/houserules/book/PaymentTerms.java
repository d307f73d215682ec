package muster.campaign.rules.houserules.book;

import com.google.common.base.CharMatcher;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A change to a counter as it is written, by which one {@code add} is seen to pay for another.
 *
 * @param amount its formula without spaces and brackets, or the empty text if it has none
 * @param paysFor the formula whose negative that is, if it is one
 */
public record PaymentTerms(
        String counter, String amount, @Nullable String paysFor) {
    private static final Pattern MINUS = Pattern.compile("(?:-1\\*|0?-)(.+)");
    private static final CharMatcher IGNORED = CharMatcher.anyOf(" ()");

    public static PaymentTerms of(String counter, EffectTemplate effect) {
        String amount = effect.slot("/amount")
                .map(slot -> IGNORED.removeFrom(slot.written().substring(1)))
                .orElse("");
        Matcher minus = MINUS.matcher(amount);
        return new PaymentTerms(counter, amount, minus.matches() ? minus.group(1) : null);
    }

    public boolean couldPay(PaymentTerms giving) {
        return counter.equals(giving.counter) || giving.amount.equals(paysFor);
    }
}
