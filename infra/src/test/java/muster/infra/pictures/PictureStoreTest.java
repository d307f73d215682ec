package muster.infra.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import muster.infra.db.Database;
import muster.testing.TestPostgres;
import org.junit.jupiter.api.Test;

class PictureStoreTest {
    private static final String ENTRY =
            "insert into events values (default, 'g', ?, 'battle', 'id', now() - ?::interval, 'Note', '1', '{}', '{}')";

    @Test
    void aClockThatHasJumpedAheadRemovesNoUpload() {
        try (var database = new Database(TestPostgres.migrated())) {
            database.update(ENTRY, 0, "10 years");
            database.update("insert into pictures values ('h', 'image/png', 1, 1, '')");
            database.update("insert into picture_uploads values ('', 'host', 'h', now() - interval '10 years')");

            assertThat(leftAfterAStart(database)).isOne();

            database.update(ENTRY, 1, "9 years");
            assertThat(leftAfterAStart(database))
                    .as("once play has shown that time has passed")
                    .isZero();
        }
    }

    private static int leftAfterAStart(Database database) {
        new PictureStore(database).removeUnnamed();
        return database.list("select from pictures", row -> true).size();
    }
}
