package muster.api.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import muster.infra.postgres.DataFolder;
import muster.infra.postgres.PrivatePostgres;
import muster.testing.Client;
import muster.testing.Eventually;
import muster.testing.Jar;
import muster.testing.Relay;
import org.apache.commons.io.file.PathUtils;

/** Two real servers on one PostgreSQL, and all that can go wrong with them. */
final class Cluster implements AutoCloseable {
    enum Fault {
        SERVER_KILLED(2),
        SERVER_STOPPED(1),
        KILLED_IN_A_RERUN(1),
        DATABASE_KILLED(2),
        DATABASE_FROZEN(1),
        CUT_BEFORE_COMMIT(3),
        CUT_AFTER_COMMIT(3),
        SILENT_BEFORE_COMMIT(1),
        SILENT_AFTER_COMMIT(1),
        LISTENER_SILENT(1),
        DATABASE_WENT_BACK(2),
        REPLY_LOST(2),
        CLIENT_HUNG_UP(2);

        final int weight;

        Fault(int weight) {
            this.weight = weight;
        }
    }

    interface Task {
        void run() throws Exception;
    }

    final PrivatePostgres postgres;
    /** A fault for the next command that any client sends. */
    final AtomicReference<Fault> forAClient = new AtomicReference<>();

    private final Path folder;
    private final List<Relay> relays = new ArrayList<>();
    private final AtomicReferenceArray<Jar> servers = new AtomicReferenceArray<>(2);
    private final StringBuilder logs = new StringBuilder();

    Cluster(Path folder) throws Exception {
        this.folder = folder;
        postgres = PrivatePostgres.start(DataFolder.at(folder.resolve("data")));
        for (int index = 0; index < 2; index++) {
            relays.add(new Relay(postgres.url()));
            start(index);
        }
    }

    private void start(int index) throws Exception {
        var relayed = relays.get(index).url();
        var url = relayed.jdbc().replace("jdbc:postgresql://", "postgres://muster:" + relayed.password() + "@");
        servers.set(index, new Jar(folder, "--db", url, "--rate-limit", "0"));
    }

    Client server(int index) {
        return servers.get(index % 2).client;
    }

    /** Returns once it has really happened, and what it broke has been started again. */
    void suffer(Fault fault, int index) throws Exception {
        var relay = relays.get(index);
        switch (fault) {
            case SERVER_KILLED, KILLED_IN_A_RERUN, SERVER_STOPPED -> {
                if (fault != Fault.SERVER_STOPPED) {
                    servers.get(index).kill();
                }
                servers.get(index).close();
                logs.append(servers.get(index).output());
                start(index);
            }
            case DATABASE_KILLED -> whileTheDatabaseIsDead(() -> {});
            case DATABASE_FROZEN -> {
                relay.freeze(true);
                Eventually.holds(
                        "the frozen server answers 503",
                        () -> server(index).get("/health", null).status() == 503);
                relay.freeze(false);
            }
            case CUT_BEFORE_COMMIT, CUT_AFTER_COMMIT, SILENT_BEFORE_COMMIT, SILENT_AFTER_COMMIT -> {
                relay.arm(Relay.Cut.valueOf(fault.name().replace("CUT_", "")));
                Eventually.holds("a connection is cut", relay::fired);
            }
            case LISTENER_SILENT -> {
                Eventually.holds("the server listens", relay::hasListener);
                relay.silenceListeners();
                Eventually.holds("the server listens again", relay::hasListener);
            }
            case DATABASE_WENT_BACK ->
                whileTheDatabaseIsDead(() -> {
                    PathUtils.deleteDirectory(files());
                    Files.move(standby(), files());
                });
            case REPLY_LOST, CLIENT_HUNG_UP -> {
                forAClient.set(fault);
                Eventually.holds("a client suffers", () -> forAClient.get() == null);
            }
        }
        Eventually.holds(
                "the server recovers by itself",
                () -> server(index).get("/health", null).status() == 200);
    }

    /** Keeps PostgreSQL's files as they are now, for {@link Fault#DATABASE_WENT_BACK}. */
    void copyTheDatabase() throws Exception {
        whileTheDatabaseIsDead(() -> {
            var copied = Jar.run(
                    new ProcessBuilder("cp", "-a", files().toString(), standby().toString()));
            assertThat(copied.exit()).as(copied.output()).isZero();
        });
    }

    private Path files() {
        return folder.resolve("data/postgres");
    }

    private Path standby() {
        return folder.resolve("data/standby");
    }

    private void whileTheDatabaseIsDead(Task task) throws Exception {
        Jar.killPostgres(folder);
        Eventually.holds(
                "PostgreSQL is dead",
                () -> catchThrowable(() -> postgres.url().connect().close()) != null);
        task.run();
        Eventually.holds("PostgreSQL is back", postgres::revive);
    }

    /** Those that are in its log by now. */
    List<String> revealedSeeds() throws SQLException {
        var seeds = new ArrayList<String>();
        try (var connection = postgres.url().connect();
                var rows = connection
                        .createStatement()
                        .executeQuery("select payload ->> 'seed' from events where name = 'SeedRevealed'")) {
            while (rows.next()) {
                seeds.add(rows.getString(1));
            }
        }
        return seeds;
    }

    String logs() throws IOException {
        return logs + servers.get(0).output() + servers.get(1).output();
    }

    @Override
    public void close() throws IOException {
        for (int index = 0; index < 2; index++) {
            servers.get(index).close();
            relays.get(index).close();
        }
        postgres.close();
    }
}
