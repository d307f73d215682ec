package muster.infra.trials;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import muster.game.Cancellation;
import muster.game.Refusal;

/** Gives up work that stores nothing once it has taken too long. */
public record TimeLimit(Duration longest) {
    /** @param refusal the words for work that is given up */
    public <T> T run(Supplier<T> work, String refusal) {
        long started = System.nanoTime();
        try {
            return Cancellation.when(() -> System.nanoTime() - started > longest.toNanos(), work);
        } catch (CancellationException tooLong) {
            throw Refusal.pastALimit(refusal);
        }
    }
}
