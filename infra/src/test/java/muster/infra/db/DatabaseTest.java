package muster.infra.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.SQLException;
import java.util.List;
import muster.game.Refusal;
import muster.game.Seeds;
import muster.infra.StartupFailure;
import muster.testing.TestPostgres;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseTest {
    @Test
    void aUserWhoMayNotCreateTablesIsToldSo() throws SQLException {
        var owners = TestPostgres.fresh();
        var user = "guest_" + Seeds.randomHex(6);
        var guests = new DatabaseUrl(owners.jdbc(), user, "secret");
        TestPostgres.administer("create user " + user + " password 'secret'");
        try (var connection = owners.connect();
                var statement = connection.createStatement()) {
            statement.execute("revoke create on schema public from public");
            var grant = "GRANT CREATE ON SCHEMA public TO " + user + ";";

            assertThatThrownBy(() -> new Database(guests))
                    .hasMessageContainingAll("no right to create tables", grant)
                    .hasMessageNotContaining("empty");

            statement.execute(grant);
            new Database(guests).close();
        }
    }

    @Test
    void onlyAnotherProgramsTablesMakeItSayThatTheDatabaseMustBeEmpty() throws SQLException {
        var url = TestPostgres.fresh();
        try (var connection = url.connect();
                var statement = connection.createStatement()) {
            statement.execute("create table members ()");
            assertThatThrownBy(() -> new Database(url)).hasMessageContaining("must be empty");

            statement.execute("drop table members");
            Migrations.applyAside(url, "public", 7);
            statement.execute("alter database " + connection.getCatalog() + " set default_transaction_read_only = on");
            assertThatThrownBy(() -> new Database(url))
                    .hasMessageContaining("read-only")
                    .hasMessageNotContaining("empty");
        }
    }

    @Test
    void aTransactionThatFailsStoresNothing() {
        try (var database = new Database(TestPostgres.migrated())) {
            assertThatThrownBy(() -> database.transaction(() -> {
                        database.update("insert into seeds values ('c', 'g', 's')");
                        throw Refusal.of("no", "No.");
                    }))
                    .isInstanceOf(Refusal.class);

            assertThat(database.list("select * from seeds", row -> true)).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"update events set name = 'x'", "delete from events", "truncate events"})
    void storedEventsCannotBeRewritten(String sql) {
        try (var database = new Database(TestPostgres.migrated())) {
            assertThatThrownBy(() -> database.update(sql)).rootCause().hasMessageContaining("never rewritten");
        }
    }

    @Test
    void anEntryMustFollowTheStoredHead() {
        try (var database = new Database(TestPostgres.migrated())) {
            var insert = """
                    insert into events values (default, ?, ?, 'battle', 'id', now(), 'Entry', '1',
                        jsonb_build_object('n', ?::int, 'prev', ?::text, 'hash', ?::text, 'events', 0), '{}')""";
            database.update(insert, "g", 0, 1, null, "one");
            database.update(insert, "g", 1, 2, "one", "two");

            for (var wrong : List.of(
                    new Object[] {"g", 2, 3, "another two", "three"},
                    new Object[] {"g", 2, 3, null, "three"},
                    new Object[] {"g", 2, 3, "one", "three"},
                    new Object[] {"g", 2, 7, "two", "seven"},
                    new Object[] {"g", 6, 3, "two", "three"},
                    new Object[] {"new", 2, 3, "two", "three"})) {
                assertThatThrownBy(() -> database.update(insert, wrong))
                        .rootCause()
                        .hasMessageContaining("must follow");
            }
            assertThat(database.update(insert, "g", 2, 3, "two", "three")).isOne();
        }
    }

    @Test
    void aDatabaseFromANewerReleaseIsRefused() {
        var url = TestPostgres.fresh();
        try (var database = new Database(url)) {
            database.update(
                    "insert into flyway_schema_history values (99, '99', 'later', 'SQL', 'V99__later.sql', 1, 'x', now(), 1, true)");
        }

        assertThatThrownBy(() -> new Database(url))
                .isInstanceOf(StartupFailure.class)
                .hasMessageContaining("newer release");
    }
}
