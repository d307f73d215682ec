package muster.infra.db;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Statements on a connection of the caller's own. None is prepared, so a pooler that shares sessions can't spoil them. */
public final class Sql {
    /** A function that talks to the database. */
    interface Work<A, T> {
        T on(A target) throws SQLException;
    }

    interface Action {
        void on(Connection connection) throws SQLException;
    }

    private Sql() {}

    public static void run(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /** The first column of each row, which must not be null. */
    public static List<String> column(Connection connection, String sql) throws SQLException {
        List<String> values = new ArrayList<>();
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(sql)) {
            while (rows.next()) {
                values.add(rows.getString(1));
            }
        }
        return values;
    }

    public static Optional<String> first(Connection connection, String sql) throws SQLException {
        return column(connection, sql).stream().findFirst();
    }
}
