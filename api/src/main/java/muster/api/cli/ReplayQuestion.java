package muster.api.cli;

import java.io.PrintWriter;
import muster.infra.questions.Asker;
import org.jspecify.annotations.Nullable;

/** A question that {@code replay} can put to an archive. Each is a mixin with its own options. */
interface ReplayQuestion {
    /** Whether its options were given. */
    boolean asked();

    void answer(Context context);

    /** Who asks, the options that every question shares, and where the answer goes. */
    record Context(
            Asker<?> asker,
            @Nullable Integer year,
            @Nullable String round,
            boolean voided,
            int from,
            int to,
            PrintWriter out) {
        /** Players' text must not steer the terminal, or pass for a line of its own. */
        void say(String line) {
            out.println(line.replaceAll("\\p{Cc}", " "));
        }
    }
}
