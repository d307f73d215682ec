package muster.infra;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Work that is done again and again in the background, and outlives its own failures. */
public final class BackgroundTask implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(BackgroundTask.class);

    private final String name;
    private final ScheduledExecutorService threads;

    public BackgroundTask(String name, int threadCount) {
        this.name = name;
        this.threads = Executors.newScheduledThreadPool(threadCount, work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        });
    }

    public void every(Duration rest, Runnable work) {
        drainEvery(rest, () -> {
            work.run();
            return false;
        });
    }

    /** Repeats {@code step} while it finds something to do, and then rests. */
    @SuppressWarnings("FutureReturnValueIgnored") // The task catches what it throws.
    public void drainEvery(Duration rest, BooleanSupplier step) {
        AtomicBoolean failing = new AtomicBoolean();
        threads.scheduleWithFixedDelay(() -> drain(step, failing), 0, rest.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void drain(BooleanSupplier step, AtomicBoolean failing) {
        try {
            boolean more = true;
            while (more && !threads.isShutdown()) {
                more = step.getAsBoolean();
            }
            failing.set(false);
        } catch (RuntimeException | OutOfMemoryError e) {
            if (!failing.getAndSet(true) && !threads.isShutdown()) {
                LOG.warn("The {} failed, and will keep trying: {}", name, Failures.describe(e));
            }
        }
    }

    @Override
    public void close() {
        threads.shutdown();
        try {
            if (!threads.awaitTermination(5, TimeUnit.SECONDS)) {
                threads.shutdownNow();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
