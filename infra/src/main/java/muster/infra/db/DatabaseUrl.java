package muster.infra.db;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;
import muster.infra.StartupFailure;
import org.jspecify.annotations.Nullable;
import org.postgresql.util.PSQLState;

/** Where a PostgreSQL is, and how to log in. */
public record DatabaseUrl(
        String jdbc, @Nullable String user, @Nullable String password) {
    /** Not every version of PostgreSQL has them all. */
    static final String LIFT_TIMEOUTS = """
            select set_config(name, '0', false) from pg_settings where name in (
                'statement_timeout', 'lock_timeout', 'transaction_timeout',
                'idle_in_transaction_session_timeout', 'idle_session_timeout')""";

    /** Takes {@code jdbc:postgresql://…} and {@code postgres://user:password@host/database}. */
    public static DatabaseUrl parse(String url) {
        return UrlParser.parse(url);
    }

    public Properties login() {
        Properties properties = new Properties();
        if (user != null) {
            properties.setProperty("user", user);
        }
        if (password != null) {
            properties.setProperty("password", password);
        }
        properties.setProperty("connectTimeout", "5");
        properties.setProperty("tcpKeepAlive", "true");
        // A failure's details can quote a secret event.
        properties.setProperty("logServerErrorDetail", "false");
        return properties;
    }

    public Connection connect() throws SQLException {
        return connect(login());
    }

    /** One for a migration, a backup or a restore, which the role's timeouts must not cut off. */
    public Connection connectForLongWork() throws SQLException {
        Connection connection = connect();
        try {
            Sql.run(connection, LIFT_TIMEOUTS);
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    /** One on which nothing waits longer than this. */
    public Connection connect(int seconds) throws SQLException {
        Properties impatient = login();
        impatient.setProperty("connectTimeout", String.valueOf(seconds));
        impatient.setProperty("socketTimeout", String.valueOf(seconds));
        impatient.setProperty("sslResponseTimeout", String.valueOf(1_000 * seconds));
        return connect(impatient);
    }

    public StartupFailure unusable(SQLException failure) {
        boolean plusMisread = PSQLState.INVALID_PASSWORD.getState().equals(failure.getSQLState())
                && password != null
                && password.contains(" ");
        return new StartupFailure(
                "The database at " + this + " can't be used: "
                        + String.valueOf(failure.getMessage()).replace(jdbc, toString())
                        + (plusMisread ? ". In a JDBC URL a + means a space: write it as %2B." : ""),
                failure);
    }

    private Connection connect(Properties properties) throws SQLException {
        // Not through DriverManager, whose failures quote the whole URL.
        Connection connection = new org.postgresql.Driver().connect(jdbc, properties);
        if (connection == null) {
            throw new SQLException("This is not a PostgreSQL URL.");
        }
        return connection;
    }

    /** With no password. */
    @Override
    public String toString() {
        return jdbc.replaceAll("\\?.*", "").replaceAll("//.*@", "//");
    }
}
