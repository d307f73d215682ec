package muster.infra.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import muster.game.Refusal;
import muster.infra.StartupFailure;
import muster.testing.TestPostgres;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseTest {
    @Test
    void bothFormsOfUrlAreReadAndNeitherPrintsItsPassword() {
        var plain = DatabaseUrl.parse("postgres://club:p%40ss+word@db.example:5433/muster?sslmode=require");

        assertThat(plain)
                .isEqualTo(new DatabaseUrl(
                        "jdbc:postgresql://db.example:5433/muster?sslmode=require", "club", "p@ss+word"));
        assertThat(DatabaseUrl.parse("jdbc:postgresql://db/muster?user=club&password=secret"))
                .hasToString("jdbc:postgresql://db/muster");
        assertThatThrownBy(() -> DatabaseUrl.parse("mysql://club:secret@db/muster"))
                .hasMessageContaining("postgres://")
                .hasMessageNotContaining("secret");
    }

    @Test
    void aTransactionThatFailsStoresNothing() {
        try (var database = new Database(TestPostgres.fresh())) {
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
        try (var database = new Database(TestPostgres.fresh())) {
            assertThatThrownBy(() -> database.update(sql)).rootCause().hasMessageContaining("never rewritten");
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
