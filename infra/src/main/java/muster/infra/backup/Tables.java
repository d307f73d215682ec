package muster.infra.backup;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import muster.infra.db.Sql;

/** The tables that a backup holds, as the database itself lists them, so that a new one can't be forgotten. */
final class Tables {
    private Tables() {}

    /** Each comes after those that it refers to. */
    static List<String> of(Connection connection) throws SQLException {
        return Sql.column(connection, """
                select relname from pg_class where relkind = 'r' and relname !~ '^(flyway|checkpoint|log_index|glances)'
                and relnamespace = (select relnamespace from pg_class where oid = 'games'::regclass)
                order by relname <> 'games', relname <> 'holders', relname = 'notices', relname = 'subscriptions', oid""");
    }

    static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    static boolean holdGames(Connection connection) throws SQLException {
        return Sql.first(connection, "select id from games limit 1").isPresent();
    }
}
