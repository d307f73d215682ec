package muster.testing;

import java.nio.file.Path;
import java.util.zip.ZipFile;
import muster.infra.db.DatabaseUrl;
import muster.infra.db.Migrations;
import org.postgresql.PGConnection;

/** A backup's tables as its release had them, with no later migration run. */
public final class OldTables {
    private OldTables() {}

    public static DatabaseUrl load(Path backup, int version) throws Exception {
        var url = TestPostgres.fresh();
        Migrations.applyAside(url, "public", version);
        try (var zip = new ZipFile(backup.toFile());
                var connection = url.connect();
                var statement = connection.createStatement()) {
            statement.execute("set muster.restoring = on");
            for (var table : zip.stream()
                    .filter(entry -> entry.getName().endsWith(".tsv"))
                    .toList()) {
                connection
                        .unwrap(PGConnection.class)
                        .getCopyAPI()
                        .copyIn(
                                "copy " + table.getName().replace(".tsv", "") + " from stdin",
                                zip.getInputStream(table));
            }
            statement.execute("select setval('events_position_seq', (select max(position) from events))");
            statement.execute("select setval('games_number_seq', (select max(number) from games))");
        }
        return url;
    }
}
