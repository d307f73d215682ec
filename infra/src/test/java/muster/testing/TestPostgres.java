package muster.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.stream.Stream;
import muster.game.Seeds;
import muster.infra.db.DatabaseUrl;
import muster.infra.db.Migrations;
import muster.infra.postgres.DataFolder;
import muster.infra.postgres.PrivatePostgres;
import org.apache.commons.io.file.PathUtils;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.postgresql.PostgreSQLContainer;

/** One real PostgreSQL for a run of tests: a container where Docker runs, and the server's own launcher elsewhere. */
public final class TestPostgres {
    private static final DatabaseUrl SERVER = dockerRuns() ? inContainer() : launched();

    private TestPostgres() {}

    /** Testcontainers is slow to find that there is no Docker, so it is asked only where there are signs of one. */
    private static boolean dockerRuns() {
        var sockets = Stream.of("/var/run/docker.sock", System.getProperty("user.home") + "/.docker/run/docker.sock");
        boolean signs =
                System.getenv("DOCKER_HOST") != null || sockets.map(Path::of).anyMatch(Files::exists);
        return signs && DockerClientFactory.instance().isDockerAvailable();
    }

    private static DatabaseUrl inContainer() {
        var container = new PostgreSQLContainer("postgres:18-alpine").withDatabaseName("postgres");
        container.start();
        return new DatabaseUrl(
                container.getJdbcUrl().replaceFirst("\\?.*", ""), container.getUsername(), container.getPassword());
    }

    private static DatabaseUrl launched() {
        var folder = Path.of(System.getProperty("java.io.tmpdir"), "muster-test-" + Seeds.randomHex(6));
        var postgres = PrivatePostgres.start(DataFolder.at(folder));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            postgres.close();
            try {
                PathUtils.deleteDirectory(folder);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }));
        hasten(postgres.url(), folder.resolve("postgres/pg_hba.conf"));
        return postgres.url();
    }

    /** Its data is thrown away, so it needn't wait for the disk. SCRAM is slow by design, and tests connect often. */
    private static void hasten(DatabaseUrl server, Path logins) {
        try {
            Files.writeString(logins, Files.readString(logins).replace("scram-sha-256", "md5"));
            execute(server, "alter system set fsync = off");
            execute(server, "select pg_reload_conf()");
            execute(
                    server,
                    "set password_encryption = md5; alter role current_user password '" + server.password() + "'");
        } catch (IOException | SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Migrated once, when it is first wanted. */
    private static final class Template {
        static final DatabaseUrl URL = fresh();

        static {
            Migrations.apply(URL);
        }
    }

    /** A new, empty database. */
    public static DatabaseUrl fresh() {
        return copyOf("template1");
    }

    /** A new database that has Muster's tables, and no rows. A copy is much quicker than the migrations. */
    public static DatabaseUrl migrated() {
        return copyOf(nameOf(Template.URL));
    }

    public static String nameOf(DatabaseUrl url) {
        return url.jdbc().replaceAll(".*/", "");
    }

    private static DatabaseUrl copyOf(String template) {
        var name = "test_" + Seeds.randomHex(6);
        try {
            administer("create database " + name + " template " + template);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
        return new DatabaseUrl(SERVER.jdbc().replaceFirst("postgres$", name), SERVER.user(), SERVER.password());
    }

    /** Runs a statement from outside the tests' databases. */
    public static void administer(String sql) throws SQLException {
        execute(SERVER, sql);
    }

    private static void execute(DatabaseUrl server, String sql) throws SQLException {
        try (var connection = server.connect();
                var statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
