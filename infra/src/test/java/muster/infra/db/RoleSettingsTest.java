package muster.infra.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.CompletableFuture;
import muster.infra.Failures;
import muster.infra.Progress;
import muster.infra.backup.Backup;
import muster.infra.postgres.DataFolder;
import muster.infra.postgres.PrivatePostgres;
import muster.testing.Eventually;
import muster.testing.TestPostgres;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a host may have set for the role or the database. */
class RoleSettingsTest {
    @TempDir
    Path temp;

    private static void set(DatabaseUrl url, String setting) throws SQLException {
        TestPostgres.administer("alter database " + TestPostgres.nameOf(url) + " set " + setting);
    }

    /** On the bundled PostgreSQL, since only 17 and later have them all. */
    @Test
    void everyTimeoutIsAFailureThatMayPass() throws Exception {
        try (var postgres = PrivatePostgres.start(DataFolder.at(temp), "bundled");
                var database = new Database(postgres.url());
                var other = postgres.url().connect();
                var holder = other.createStatement()) {
            other.setAutoCommit(false);
            holder.execute("lock table seeds");
            for (var timeout : new String[] {"statement_timeout", "lock_timeout", "transaction_timeout"}) {
                assertThatThrownBy(() -> database.transaction(() -> {
                            database.update("set local " + timeout + " = '50ms'");
                            return database.list("select from seeds", row -> true);
                        }))
                        .as(timeout)
                        .matches(Failures::passing);
            }
            assertThatThrownBy(() -> database.transaction(() -> {
                        database.update("set local idle_in_transaction_session_timeout = '1ms'");
                        Eventually.holds("PostgreSQL ends it", () -> database.update("set work_mem = '4MB'") < 0);
                        return true;
                    }))
                    .matches(Failures::passing);
        }
    }

    @Test
    void aStandbyIsNotReadyAndItsConnectionsAreNotKept() throws Exception {
        var url = TestPostgres.migrated();
        set(url, "default_transaction_read_only = on");
        try (var database = new Database(url)) {
            assertThatThrownBy(database::requireReady).matches(Failures::passing);
            assertThatThrownBy(() -> database.update("delete from seeds")).matches(Failures::passing);

            set(url, "default_transaction_read_only = off");
            Eventually.holds("it is ready", () -> catchThrowable(database::requireReady) == null);
        }
    }

    @Test
    void migrationsAndABackupOutlastTheTimeouts() throws Exception {
        outlast(1);
    }

    /** Flyway would give up on its lock after 50. */
    @Test
    @Tag("soak")
    void aSecondServerWaitsOutALongMigration() throws Exception {
        outlast(60);
    }

    /** Two servers upgrade, and a backup is made, while the tables are locked. */
    private void outlast(int seconds) throws Exception {
        var url = TestPostgres.fresh();
        Migrations.applyAside(url, "public", 7);
        try (var other = url.connect();
                var holder = other.createStatement()) {
            set(url, "statement_timeout = '500ms'");
            set(url, "lock_timeout = '50ms'");
            set(url, "idle_in_transaction_session_timeout = '500ms'");
            other.setAutoCommit(false);
            holder.execute("lock table events");
            var all = CompletableFuture.allOf(
                    start(() -> Migrations.apply(url)),
                    start(() -> Migrations.apply(url)),
                    start(() -> Backup.write(url, temp.resolve("backup.zip"), Progress.UNWATCHED)));
            Eventually.holds("a migration and the backup wait", () -> all.isDone() || waiting(holder) == 2);
            holder.execute("select pg_sleep(" + seconds + ")");
            other.commit();

            all.get();
            assertThat(Migrations.version(other)).isEqualTo(Migrations.LATEST);
        }
    }

    private static CompletableFuture<Void> start(Runnable work) {
        return CompletableFuture.runAsync(work, task -> new Thread(task).start());
    }

    private static int waiting(Statement statement) {
        try (var row = statement.executeQuery(
                "select count(*) from pg_locks where relation = 'events'::regclass and not granted")) {
            row.next();
            return row.getInt(1);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
