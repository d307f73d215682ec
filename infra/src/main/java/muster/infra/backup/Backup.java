package muster.infra.backup;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import muster.infra.Progress;
import muster.infra.StartupFailure;
import muster.infra.db.DatabaseUrl;
import muster.infra.db.Migrations;
import muster.infra.db.Sql;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyOut;

/** Writes a backup: a zip of a manifest and each table in PostgreSQL's text form of {@code COPY}. */
public final class Backup {
    private Backup() {}

    /** It reads one moment of the database and holds nobody up. The file appears whole or not at all, for its owner's eyes only. */
    public static Manifest write(DatabaseUrl url, Path file, Progress progress) {
        Path target = file.toAbsolutePath();
        try (Connection connection = url.connectForLongWork()) {
            connection.setAutoCommit(false);
            Sql.run(connection, "set transaction isolation level repeatable read, read only");
            Manifest manifest = survey(connection, url);
            try (PartFile part = new PartFile(requireNonNull(target.getParent()))) {
                copy(connection, manifest, Channels.newOutputStream(part.channel), progress);
                part.moveTo(target);
            }
            return manifest;
        } catch (SQLException e) {
            throw url.unusable(e);
        } catch (IOException e) {
            String why = e instanceof FileSystemException
                    ? "is its folder there, and this user's?"
                    : String.valueOf(e.getMessage());
            throw new StartupFailure("The backup " + file + " can't be written: " + why, e);
        }
    }

    private static Manifest survey(Connection connection, DatabaseUrl url) throws SQLException {
        int schema = Migrations.version(connection);
        if (schema == 0) {
            throw new StartupFailure(
                    "Muster has never used the database at " + url + ", so there is nothing to back up.");
        }
        Map<String, Long> rows = new LinkedHashMap<>();
        for (String table : Tables.of(connection)) {
            rows.put(
                    table,
                    Long.valueOf(Sql.column(connection, "select count(*) from " + Tables.quoted(table))
                            .get(0)));
        }
        return new Manifest(schema, Instant.now().truncatedTo(ChronoUnit.SECONDS), rows);
    }

    private static void copy(Connection connection, Manifest manifest, OutputStream into, Progress progress)
            throws IOException, SQLException {
        try (ZipOutputStream zip =
                new ZipOutputStream(new BufferedOutputStream(CloseShieldOutputStream.wrap(into), 1 << 16))) {
            zip.putNextEntry(new ZipEntry(Manifest.FILE));
            zip.write(manifest.bytes());
            long done = 0;
            long total = manifest.total();
            for (String table : manifest.rows().keySet()) {
                zip.putNextEntry(new ZipEntry(table + ".tsv"));
                CopyOut rows = connection
                        .unwrap(PGConnection.class)
                        .getCopyAPI()
                        .copyOut("copy " + Tables.quoted(table) + " to stdout");
                for (byte[] row = rows.readFromCopy(); row != null; row = rows.readFromCopy()) {
                    zip.write(row);
                    progress.reach(++done, total);
                }
            }
        }
    }
}
