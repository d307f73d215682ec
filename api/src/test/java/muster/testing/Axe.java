package muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** Runs axe-core. Its own binding would send the whole script in, and every element that passed out, for each screen. */
final class Axe {
    private static final String RUN = """
            async () => {
              const mild = axe._audit.rules.filter(rule => ['minor', 'moderate'].includes(rule.impact));
              const rules = Object.fromEntries(mild.map(rule => [rule.id, {enabled: false}]));
              const {passes, violations} = await axe.run({rules, resultTypes: ['violations'], selectors: false});
              const serious = violations.filter(rule => ['serious', 'critical'].includes(rule.impact));
              return {passes: passes.length, faults: serious.map(({id, nodes: [node]}) => `${id}: ${node.html}${node.failureSummary}`)};
            }""";

    private Axe() {}

    static List<String> seriousFaults(Page page) {
        if (page.evaluate("typeof axe").equals("undefined")) {
            page.evaluate(source());
        }
        var results = (Map<?, ?>) page.evaluate(RUN);
        assertThat((Integer) results.get("passes")).isPositive();
        return ((List<?>) results.get("faults")).stream().map(String::valueOf).toList();
    }

    private static String source() {
        try (var in = Axe.class.getResourceAsStream("/axe.min.js")) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
