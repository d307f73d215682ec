package muster.infra.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import muster.infra.db.Database;
import muster.infra.db.DatabaseUrl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrivatePostgresTest {
    @TempDir
    Path temp;

    private static String ask(PrivatePostgres postgres, String sql) throws SQLException {
        try (var connection = postgres.url().connect();
                var statement = connection.createStatement();
                var rows = statement.executeQuery(sql)) {
            rows.next();
            return rows.getString(1);
        }
    }

    @Test
    void theBundledOneIsDurablePrivateAndKeepsItsDataAcrossARestart() throws Exception {
        var folder = DataFolder.at(temp.resolve("a folder"));
        DatabaseUrl stopped;
        try (var postgres = PrivatePostgres.start(folder, "bundled")) {
            stopped = postgres.url();
            assertThat(ask(postgres, "select current_setting('fsync') || ' ' || current_setting('listen_addresses')"))
                    .isEqualTo("on 127.0.0.1");
            assertThatThrownBy(() -> new DatabaseUrl(stopped.jdbc(), "muster", "a guess").connect())
                    .hasMessageContaining("password");
            assertThatThrownBy(() -> PrivatePostgres.start(folder, "bundled"))
                    .hasMessageContaining("Another Muster is using");
            new Database(postgres.url()).close();
        }
        assertThatThrownBy(stopped::connect).isInstanceOf(SQLException.class);

        // Whatever is installed, the data's own major version is found again, also in a copy that has lost its mode.
        Files.setPosixFilePermissions(folder.path().resolve("postgres"), PosixFilePermissions.fromString("rwxr-xr-x"));
        try (var postgres = PrivatePostgres.start(folder, null)) {
            assertThat(ask(postgres, "select count(*) from events")).isEqualTo("0");
        }
    }

    @Test
    void dataOfAVersionThatIsNotHereSaysHowToMoveIt() throws IOException {
        Files.writeString(Files.createDirectories(temp.resolve("postgres")).resolve("PG_VERSION"), "99\n");

        assertThatThrownBy(() -> PrivatePostgres.start(DataFolder.at(temp), null))
                .hasMessageContainingAll("PostgreSQL 99", "docs/operating.md");
    }

    @Test
    void aSecretIsMadeOnceAndIsItsOwnersAlone() throws IOException {
        var folder = DataFolder.at(temp);

        assertThat(folder.secret("host-key")).hasSize(48).isEqualTo(folder.secret("host-key"));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(temp.resolve("host-key"))))
                .isEqualTo("rw-------");
    }
}
