package muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;

/** What the servers in this process log while it is open. */
public final class CaughtLog implements AutoCloseable {
    private final PrintStream usual = System.err;
    private final ByteArrayOutputStream caught = new ByteArrayOutputStream();

    public CaughtLog() {
        System.setErr(new PrintStream(caught, true, UTF_8));
    }

    public String text() {
        return caught.toString(UTF_8);
    }

    @Override
    public void close() {
        System.setErr(usual);
    }
}
