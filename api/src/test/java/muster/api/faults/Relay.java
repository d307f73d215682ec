package muster.api.faults;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;

/** Stands between one server and the test's PostgreSQL, and breaks a connection at a chosen point of a transaction. */
final class Relay implements AutoCloseable {
    enum Cut {
        BEFORE_COMMIT,
        AFTER_COMMIT
    }

    private final ServerSocket door = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicReference<Cut> armed = new AtomicReference<>();
    private final int databasePort;
    private volatile boolean frozen;

    Relay(int databasePort) throws IOException {
        this.databasePort = databasePort;
        threads.execute(this::accept);
    }

    int port() {
        return door.getLocalPort();
    }

    void arm(Cut cut) {
        armed.set(cut);
    }

    boolean fired() {
        return armed.get() == null;
    }

    /** As a pulled cable: nothing passes, and nobody is told. */
    void freeze(boolean on) {
        frozen = on;
    }

    private void accept() {
        while (!door.isClosed()) {
            try {
                var server = door.accept();
                threads.execute(() -> join(server));
            } catch (IOException closed) {
                return;
            }
        }
    }

    private void join(Socket server) {
        try (server;
                var database = new Socket(InetAddress.getLoopbackAddress(), databasePort)) {
            var inTransaction = new AtomicBoolean();
            threads.execute(() -> pump(database, server, reply -> {
                inTransaction.set(reply.endsWith("Z\0\0\0\5T"));
                return reply.contains("COMMIT\0") && armed.compareAndSet(Cut.AFTER_COMMIT, null);
            }));
            // The long message of a transaction holds its rows and its commit.
            pump(
                    server,
                    database,
                    sent -> inTransaction.get()
                            && sent.contains("\"salt\"")
                            && armed.compareAndSet(Cut.BEFORE_COMMIT, null));
        } catch (IOException databaseIsDown) {
            // Closing the server's socket tells it so.
        }
    }

    private void pump(Socket from, Socket to, Predicate<String> cutHere) {
        try (from;
                to) {
            to.setTcpNoDelay(true);
            var chunk = new byte[1 << 16];
            for (int read = from.getInputStream().read(chunk);
                    read >= 0;
                    read = from.getInputStream().read(chunk)) {
                while (frozen) {
                    Thread.sleep(20);
                }
                if (cutHere.test(new String(chunk, 0, read, StandardCharsets.ISO_8859_1))) {
                    return;
                }
                to.getOutputStream().write(chunk, 0, read);
            }
        } catch (IOException | InterruptedException otherEndClosed) {
            // Both sockets close.
        }
    }

    @Override
    public void close() throws IOException {
        door.close();
        threads.shutdownNow();
    }
}
