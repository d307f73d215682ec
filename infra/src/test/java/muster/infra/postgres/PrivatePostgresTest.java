package muster.infra.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.util.List;
import muster.infra.db.Database;
import muster.infra.db.DatabaseUrl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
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
        // Every system has the method that Windows needs.
        try (var postgres = PrivatePostgres.start(folder, null, "Windows 11")) {
            assertThat(ask(postgres, "select count(*) from events")).isEqualTo("0");
            assertThat(ask(postgres, "show wal_sync_method")).isEqualTo("fsync");
        }
    }

    @Test
    void aCommitGoesPastTheDisksCacheOnMacOsAndLinuxKeepsItsDefault() {
        assertThat(PrivatePostgres.durability("Mac OS X")).endsWith("wal_sync_method=fsync_writethrough");
        assertThat(PrivatePostgres.durability("Linux")).isEmpty();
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

    @Test
    @EnabledOnOs(OS.LINUX)
    void programsUnderAPathThatIsNotUtf8MakeAUtf8Database() throws Exception {
        var folder = DataFolder.at(temp.resolve("data"));
        Bundled.unpack(temp.resolve("unpacked"));
        // Java can't name such a folder itself.
        var move = "name=$(printf 'J\\366rg') && mv unpacked/postgres-* \"$name\" && ln -s \"$name\" link";
        assertThat(new ProcessBuilder("sh", "-c", move)
                        .directory(temp.toFile())
                        .start()
                        .waitFor())
                .isZero();

        try (var postgres =
                PrivatePostgres.start(folder, temp.resolve("link/bin").toString())) {
            new Database(postgres.url()).close();
            assertThat(
                            ask(
                                    postgres,
                                    "select string_agg(datname, ' ' order by datname) from pg_database where encoding = pg_char_to_encoding('UTF8')"))
                    .isEqualTo("postgres template1");
        }
    }

    @Test
    void aBadEntryOnThePathIsPassedOver() {
        assertThat(Binaries.listed(String.join(File.pathSeparator, "no\0path", "", "\"" + temp + "\"")))
                .containsExactly(temp);
    }

    @Test
    void aPathThatJavaMisreadIsRefused() {
        assertThatThrownBy(() -> DataFolder.pathOf(temp + "/J\uFFFDrg")).hasMessageContaining("LC_ALL");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aProgramThatDoesNotRunIsQuoted() throws IOException {
        var bin = Files.createDirectory(temp.resolve("bin"));
        for (var name : List.of("initdb", "pg_ctl", "postgres")) {
            DataFolder.restrict(
                    Files.writeString(bin.resolve(name), "#!/bin/sh\necho libicu is missing\nexit 127\n"), "rwxr-xr-x");
        }

        assertThatThrownBy(() -> PrivatePostgres.start(DataFolder.at(temp), bin.toString()))
                .hasMessageContainingAll("doesn't run. libicu is missing", "No PostgreSQL 13");
    }

    @Test
    void windowsCodesForABadRuntimeNameIt() {
        assertThat(new RunAs.Ran(-1_073_741_515, "").explanation()).contains("Visual C++");
        assertThat(new RunAs.Ran(1, "child process was terminated by exception 0xC0000005").explanation())
                .contains("Visual C++");
        assertThat(new RunAs.Ran(1, "No space left").explanation()).isEqualTo("No space left");
    }
}
