package muster.infra.postgres;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import muster.infra.BackgroundTask;
import muster.infra.StartupFailure;
import muster.infra.db.DatabaseUrl;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** A PostgreSQL of the server's own: durable, on loopback only, with a password. It stops when closed. */
public final class PrivatePostgres implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final String SETTINGS = """

            # Muster's settings. The port is chosen at each start.
            listen_addresses = '127.0.0.1'
            unix_socket_directories = ''
            fsync = on
            synchronous_commit = on
            # A failed statement can quote a secret event.
            log_error_verbosity = terse
            log_min_error_statement = panic
            log_checkpoints = off
            """;

    private final FileChannel lock;
    private final Path cluster;
    private final String password;
    private final RunAs runAs;
    private final Binaries binaries;
    private final String system;
    private final int port;
    private final BackgroundTask keeper = new BackgroundTask("keeper of PostgreSQL", 1);

    private PrivatePostgres(DataFolder folder, FileChannel lock, @Nullable String programs, String system)
            throws IOException {
        this.lock = lock;
        this.system = system;
        cluster = folder.path().resolve("postgres");
        password = folder.secret("postgres-password");
        runAs = RunAs.forCluster(cluster);
        boolean exists = Files.exists(cluster);
        Integer major = exists
                ? Integer.valueOf(
                        Files.readString(cluster.resolve("PG_VERSION")).strip())
                : null;
        binaries = Binaries.choose(folder, runAs, major, programs);
        if (!exists) {
            create(folder.path().resolve("postgres-new"));
        }
        // A folder that was copied back from a backup has often lost its mode, and PostgreSQL insists on it.
        DataFolder.restrict(cluster, "rwx------");
        port = adoptOrStart(cluster);
    }

    public static PrivatePostgres start(DataFolder folder) {
        return start(folder, System.getenv(Binaries.SETTING));
    }

    /** {@code programs} is a bin folder, {@code bundled}, or null for the best that can be found. */
    public static PrivatePostgres start(DataFolder folder, @Nullable String programs) {
        return start(folder, programs, System.getProperty("os.name"));
    }

    static PrivatePostgres start(DataFolder folder, @Nullable String programs, String system) {
        try {
            FileChannel lock = folder.lock();
            try {
                return new PrivatePostgres(folder, lock, programs, system);
            } catch (IOException | RuntimeException e) {
                lock.close();
                throw e;
            }
        } catch (IOException e) {
            throw unusable(folder, e);
        }
    }

    public DatabaseUrl url() {
        return url(port, "postgres", password);
    }

    public int major() {
        return binaries.major();
    }

    private static DatabaseUrl url(int at, String database, String password) {
        return new DatabaseUrl("jdbc:postgresql://127.0.0.1:" + at + "/" + database, "muster", password);
    }

    /** Aside, and then moved into place, so that an interrupted first start leaves no half of a database. */
    private void create(Path staging) throws IOException {
        Path data = staging.resolve("data");
        if (orphansPort(data).isPresent()) {
            shutDown(data);
        }
        Bundled.clear(staging);
        Files.createDirectory(staging);
        DataFolder.restrict(staging, "rwx------");
        Path passwordFile = Files.writeString(staging.resolve("password"), password);
        runAs.give(staging);
        // initdb writes its own path into SQL, in the system's encoding, and a UTF8 database would refuse that.
        boolean utf8AtOnce = binaries.underAsciiPath();
        RunAs.Ran ran = runAs.run(
                binaries.program("initdb"),
                "-D",
                data.toString(),
                "-U",
                "muster",
                "--pwfile=" + passwordFile,
                "--auth=scram-sha-256",
                "-E",
                utf8AtOnce ? "UTF8" : "SQL_ASCII",
                "--locale=C",
                "--data-checksums");
        if (!ran.ok()) {
            throw new StartupFailure(
                    "PostgreSQL couldn't create its database in " + staging.getParent() + ":\n" + ran.explanation());
        }
        Files.writeString(
                data.resolve("postgresql.conf"), SETTINGS, StandardOpenOption.APPEND, StandardOpenOption.SYNC);
        if (!utf8AtOnce) {
            remakeInUtf8(data);
        }
        Files.move(data, cluster, StandardCopyOption.ATOMIC_MOVE);
        Bundled.clear(staging);
    }

    /** Both databases are still empty. */
    private void remakeInUtf8(Path data) throws IOException {
        int at = adoptOrStart(data);
        try {
            remake(at, "postgres", "template1");
            remake(at, "template1", "postgres");
        } catch (SQLException e) {
            throw url(at, "postgres", password).unusable(e);
        } finally {
            shutDown(data);
        }
    }

    private void remake(int at, String database, String from) throws SQLException {
        try (Connection connection = url(at, from, password).connect();
                Statement statement = connection.createStatement()) {
            statement.execute("alter database " + database + " is_template false");
            statement.execute("drop database " + database);
            statement.execute("create database " + database + " template template0 encoding 'UTF8' is_template "
                    + database.equals("template1"));
        }
    }

    /** A server that was killed leaves its PostgreSQL running, or dying. Only a connection tells which. */
    private int adoptOrStart(Path data) throws IOException {
        long began = System.nanoTime();
        String trouble = "An earlier PostgreSQL is still running there, and takes no connection.";
        for (int failures = 0; failures < 20 && System.nanoTime() - began < PATIENCE.toNanos(); pause()) {
            OptionalInt orphan = orphansPort(data);
            if (orphan.isPresent()) {
                if (answers(orphan.getAsInt())) {
                    return orphan.getAsInt();
                }
                continue;
            }

            int free = freePort();
            Path log = data.resolve("server.log");
            RunAs.Ran ran = launch(data, free);
            if (ran.ok()) {
                return free;
            }
            failures++;
            List<String> lines = Files.exists(log) ? lines(log) : List.of(ran.explanation());
            trouble = String.join("\n", lines.subList(Math.max(0, lines.size() - 5), lines.size()));
        }
        throw new StartupFailure("PostgreSQL didn't start in " + data + ":\n" + trouble);
    }

    private RunAs.Ran launch(Path data, int at) throws IOException {
        // Its process id may be a zombie's or a stranger's. PostgreSQL still checks for backends through shared memory.
        Files.deleteIfExists(data.resolve("postmaster.pid"));
        return runAs.run(
                binaries.program("pg_ctl"),
                "start",
                "-w",
                "-t",
                "3600",
                "-D",
                data.toString(),
                "-l",
                data.resolve("server.log").toString(),
                "-o",
                "-p " + at + durability(system));
    }

    /**
     * On macOS and Windows, PostgreSQL's default leaves a commit in the disk's own cache, and its manual names these
     * methods under "Reliability". They are given at each start, so that older data folders get them too.
     */
    static String durability(String system) {
        if (system.startsWith("Mac")) {
            return " -c wal_sync_method=fsync_writethrough";
        }
        return system.startsWith("Windows") ? " -c wal_sync_method=fsync" : "";
    }

    /** From now on, starts it again whenever it dies. */
    public void keepAlive() {
        keeper.every(Duration.ofSeconds(1), this::revive);
    }

    /** Starts it again on the same port if it has died, and says whether it runs. */
    public synchronized boolean revive() {
        return Uncheck.get(() -> lock.isOpen()
                && (orphansPort(cluster).isPresent()
                        || answers(port)
                        || launch(cluster, port).ok()));
    }

    /** The database of a server that is using this folder now, if there is one. */
    public static Optional<DatabaseUrl> inUse(DataFolder folder) {
        try {
            return folder.locked()
                    ? orphansPort(folder.path().resolve("postgres")).stream()
                            .mapToObj(port -> url(port, "postgres", folder.secret("postgres-password")))
                            .findFirst()
                    : Optional.empty();
        } catch (IOException e) {
            throw unusable(folder, e);
        }
    }

    private static StartupFailure unusable(DataFolder folder, IOException cause) {
        return new StartupFailure(
                "The data folder " + folder.path() + " can't be used (" + cause + "). Is it this user's?", cause);
    }

    public Path programs() {
        return binaries.bin();
    }

    private static OptionalInt orphansPort(Path cluster) throws IOException {
        Path pidFile = cluster.resolve("postmaster.pid");
        List<String> lines = Files.exists(pidFile)
                ? lines(pidFile).stream().map(String::strip).toList()
                : List.of();
        if (lines.size() < 4
                || !lines.get(0).matches("\\d{1,10}")
                || !lines.get(3).matches("\\d{1,5}")) {
            return OptionalInt.empty();
        }
        // A copy of a folder has the original's pid file, and must not adopt the original's database.
        boolean ours = new File(lines.get(1)).equals(cluster.toFile())
                && ProcessHandle.of(Long.parseLong(lines.get(0)))
                        .flatMap(process -> process.info()
                                .commandLine()
                                .or(() -> process.info().command()))
                        .filter(command -> command.contains("postgres"))
                        .isPresent();
        return ours ? OptionalInt.of(Integer.parseInt(lines.get(3))) : OptionalInt.empty();
    }

    private static List<String> lines(Path file) throws IOException {
        return new String(Files.readAllBytes(file), RunAs.NATIVE).lines().toList();
    }

    private boolean answers(int at) {
        try (Connection connection = url(at, "postgres", password).connect()) {
            return connection.isValid(5);
        } catch (SQLException e) {
            return false;
        }
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    private static void pause() {
        try {
            Thread.sleep(300);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new StartupFailure("Interrupted while waiting for PostgreSQL.", e);
        }
    }

    @Override
    public void close() {
        keeper.close();
        stop();
    }

    private void shutDown(Path data) {
        runAs.run(binaries.program("pg_ctl"), "stop", "-w", "-m", "fast", "-D", data.toString());
    }

    private synchronized void stop() {
        if (lock.isOpen()) {
            shutDown(cluster);
            Uncheck.run(lock::close);
        }
    }
}
