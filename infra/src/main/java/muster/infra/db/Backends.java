package muster.infra.db;

import java.sql.Connection;
import java.sql.SQLException;
import muster.infra.StartupFailure;

/** The processes that serve connections in PostgreSQL. */
final class Backends {
    /** A busy pooler may give the same process twice by chance. */
    private static final int TRIES = 5;

    private Backends() {}

    /** The id that the driver is told at login won't do, since a pooler makes that one up. */
    static int of(Connection connection) throws SQLException {
        return Integer.parseInt(
                Sql.column(connection, "select pg_backend_pid()").get(0));
    }

    /** Refuses a pooler that lets two connections share a process, or moves one connection between processes. */
    static void requireOnePerConnection(DatabaseUrl url, Connection first) throws SQLException {
        try (Connection second = url.connect()) {
            int own = of(first);
            for (int tries = 0; tries < TRIES; tries++) {
                if (of(first) != own || of(second) == own) {
                    throw new StartupFailure("The database at " + url
                            + " is behind a pooler in transaction or statement mode. Muster needs each connection to"
                            + " keep its session. Connect to PostgreSQL itself, or use session mode"
                            + " (in PgBouncer, pool_mode = session). Nothing was changed.");
                }
            }
        }
    }
}
