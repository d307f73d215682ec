package muster.infra.backup;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import muster.infra.Progress;
import muster.infra.StartupFailure;
import muster.infra.axon.EventsTable;
import muster.infra.db.DatabaseUrl;
import muster.infra.db.Migrations;
import muster.infra.db.Sql;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;

/** Loads a backup into a database that has no games. It is all or nothing. */
public final class Restore {
    private static final String ASIDE = "muster_restore";

    private final Connection connection;
    private final ZipFile zip;
    private final Manifest manifest;
    private final Progress progress;
    private long done;

    private Restore(Connection connection, ZipFile zip, Manifest manifest, Progress progress) {
        this.connection = connection;
        this.zip = zip;
        this.manifest = manifest;
        this.progress = progress;
    }

    public static Manifest from(Path file, DatabaseUrl url, Progress progress) {
        try (ZipFile zip = new ZipFile(file.toFile());
                Connection connection = url.connectForLongWork()) {
            Manifest manifest = Manifest.read(zip);
            try (connection) {
                new Restore(connection, zip, manifest, progress).into(url);
            } finally {
                if (manifest.schema() < Migrations.LATEST) {
                    clearAside(url);
                }
            }
            return manifest;
        } catch (NoSuchFileException e) {
            throw new UncheckedIOException(e);
        } catch (IOException e) {
            throw damaged(
                    file,
                    e instanceof ZipException ? String.valueOf(e.getMessage()) : "it can't be read to its end",
                    e);
        } catch (SQLException e) {
            // The message about a bad row would quote it.
            throw String.valueOf(e.getSQLState()).matches("2[23].*")
                    ? damaged(file, "a row doesn't fit its table", e)
                    : url.unusable(e);
        }
    }

    private static void clearAside(DatabaseUrl url) throws SQLException {
        try (Connection connection = url.connectForLongWork()) {
            Sql.run(connection, "drop schema if exists " + ASIDE + " cascade");
        }
    }

    private static StartupFailure damaged(Path file, String why, Exception cause) {
        return new StartupFailure(file + " is not a whole Muster backup: " + why + ". Nothing was restored.", cause);
    }

    private void into(DatabaseUrl url) throws IOException, SQLException {
        // Before migrating too, since a refusal must leave the database as it was.
        if (Migrations.version(connection) > 0) {
            requireNoGames(url);
        }
        Migrations.apply(url);
        Sql.run(connection, "set muster.restoring = on");
        boolean older = manifest.schema() < Migrations.LATEST;
        if (older) {
            migrateAside(url);
        }
        connection.setAutoCommit(false);
        Sql.run(connection, "lock table games in exclusive mode");
        requireNoGames(url);
        // With no game, these can only be uploads that were never used, and the backup may hold the same files.
        Sql.run(connection, "delete from picture_uploads; delete from pictures");
        if (older) {
            for (String table : Tables.of(connection)) {
                Sql.run(connection, "insert into %1$s select * from %2$s.%1$s".formatted(Tables.quoted(table), ASIDE));
            }
        } else {
            load();
        }
        Sql.run(connection, "select " + EventsTable.CONTINUE_POSITIONS);
        Sql.run(
                connection,
                "select setval(pg_get_serial_sequence('games', 'number'), (select coalesce(max(number), 1) from games))");
        connection.commit();
    }

    private void requireNoGames(DatabaseUrl url) throws SQLException {
        if (Tables.holdGames(connection)) {
            throw new StartupFailure(
                    "The database at " + url
                            + " has games already, and a restore never replaces any. Name a new folder with --data, or an empty database with --db.");
        }
    }

    /** An older backup goes into tables of its own version, and through the same migrations as a live database. */
    private void migrateAside(DatabaseUrl url) throws IOException, SQLException {
        clearAside(url);
        Migrations.applyAside(url, ASIDE, manifest.schema());
        Sql.run(connection, "set search_path = " + ASIDE);
        load();
        Sql.run(connection, "reset search_path");
        Migrations.applyAside(url, ASIDE, Migrations.LATEST);
    }

    private void load() throws IOException, SQLException {
        List<String> tables = Tables.of(connection);
        for (String table : tables) {
            ZipEntry entry = zip.getEntry(table + ".tsv");
            if (entry == null
                    || !Objects.equals(load(table, entry), manifest.rows().get(table))) {
                throw new ZipException("its table '" + table + "' is missing or cut short");
            }
        }
    }

    private Long load(String table, ZipEntry entry) throws IOException, SQLException {
        CopyIn copy = connection
                .unwrap(PGConnection.class)
                .getCopyAPI()
                .copyIn("copy " + Tables.quoted(table) + " from stdin");
        // ZipFile checks no checksum itself.
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            byte[] chunk = new byte[1 << 16];
            for (int read = in.read(chunk); read >= 0; read = in.read(chunk)) {
                copy.writeToCopy(chunk, 0, read);
                done += IntStream.range(0, read).filter(at -> chunk[at] == '\n').count();
                progress.reach(done, manifest.total());
            }
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException("its table '" + table + "' doesn't match its checksum");
            }
        }
        return copy.endCopy();
    }
}
