package muster.campaign.rules.houserules.formulas;

import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A text in a rule that has to be worked out. */
public sealed interface Expression {
    static boolean isOne(String written) {
        return written.startsWith("=") || written.contains("{");
    }

    static Expression of(String written) {
        return written.startsWith("=") ? new Formula(written.substring(1)) : new Sentence(written);
    }

    Stream<String> formulas();

    /** One formula, which is written after {@code =}. */
    record Formula(String text) implements Expression {
        @Override
        public Stream<String> formulas() {
            return Stream.of(text);
        }
    }

    /** Words with formulas in braces. */
    record Sentence(String text) implements Expression {
        private static final Pattern BRACES = Pattern.compile("\\{([^{}]*)}");

        @Override
        public Stream<String> formulas() {
            return BRACES.matcher(text).results().map(part -> part.group(1));
        }

        public String filled(UnaryOperator<String> wordsForFormula) {
            return BRACES.matcher(text)
                    .replaceAll(part -> Matcher.quoteReplacement(wordsForFormula.apply(part.group(1))));
        }
    }
}
