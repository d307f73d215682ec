package muster.api.bench;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** The results, as a Markdown table that grows a row at a time. */
final class Scorecard {
    private final PrintWriter out;

    Scorecard(PrintWriter out, String machine) {
        this.out = out;
        out.println(machine + "\n\n| measure | measured | against | ratio | target | met |\n|---|---|---|---|---|---|");
    }

    void atLeast(double target, String measure, double measured, double against) {
        row(measure, "%,.0f/s", measured, against, "at least", target, measured / against >= target);
    }

    void atMost(double target, String measure, double milliseconds, double against) {
        row(measure, "%.2f ms", milliseconds, against, "at most", target, milliseconds / against <= target);
    }

    private void row(
            String measure, String unit, double measured, double against, String bound, double target, boolean met) {
        String goal = BigDecimal.valueOf(target).stripTrailingZeros().toPlainString();
        out.println(String.format(
                Locale.ROOT,
                "| %s | " + unit + " | " + unit + " | %.2f× | %s %s× | %s |",
                measure,
                measured,
                against,
                measured / against,
                bound,
                goal,
                met ? "yes" : "**no**"));
    }

    static double median(DoubleStream values) {
        return quantile(values, 0.5);
    }

    static double quantile(DoubleStream values, double share) {
        double[] sorted = values.sorted().toArray();
        return sorted[(int) (share * sorted.length)];
    }
}
