package muster.infra.db;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import muster.game.form.Id;
import muster.game.form.Words;
import muster.infra.StartupFailure;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.jspecify.annotations.Nullable;

/** A migrated PostgreSQL. All that a thread does inside {@link #transaction} uses one connection. */
public final class Database implements AutoCloseable {
    private static final int CONNECTIONS = 16;
    private static final Duration LONGEST_QUEUE = Duration.ofSeconds(30);

    public interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final DatabaseUrl url;
    private final HikariDataSource pool;

    /** Callers queue here when the pool is busy, so the pool's own short timeout means that the database is away. */
    private final Semaphore turns = new Semaphore(CONNECTIONS, true);

    @SuppressWarnings("ThreadLocalUsage") // Two servers in one process must not share a connection.
    private final ThreadLocal<@Nullable Connection> bound = new ThreadLocal<>();

    public Database(DatabaseUrl url) {
        this.url = url;
        requireReachable(url);
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(url.jdbc());
        Properties properties = url.login();
        // Lets Axon's strings go into jsonb and timestamptz columns.
        properties.setProperty("stringtype", "unspecified");
        properties.setProperty("reWriteBatchedInserts", "true");
        properties.setProperty("logServerErrorDetail", "false");
        properties.setProperty("ApplicationName", "muster");
        config.setDataSourceProperties(properties);
        config.setMaximumPoolSize(CONNECTIONS);
        config.setMinimumIdle(2);
        config.setConnectionTimeout(3_000);
        config.setValidationTimeout(1_000);
        // A lock must be followed by a fresh read, and a 2xx must mean that the entry is on disk, whatever the
        // database's defaults.
        config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        config.setConnectionInitSql(
                "select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'");
        pool = new HikariDataSource(config);
        migrate();
    }

    private static void requireReachable(DatabaseUrl url) {
        try (Connection connection = url.connect();
                Statement statement = connection.createStatement();
                ResultSet encoding = statement.executeQuery("show server_encoding")) {
            if (encoding.next() && !encoding.getString(1).equals("UTF8")) {
                throw new StartupFailure("The database at " + url + " has the encoding " + encoding.getString(1)
                        + ", and Muster needs UTF8.");
            }
        } catch (SQLException e) {
            throw new StartupFailure(
                    "The database at " + url + " can't be used: "
                            + String.valueOf(e.getMessage()).replace(url.jdbc(), url.toString()),
                    e);
        }
    }

    private void migrate() {
        try {
            // By default Flyway lets an older release run on a newer database.
            Flyway.configure()
                    .dataSource(pool)
                    .ignoreMigrationPatterns(new String[0])
                    .load()
                    .migrate();
        } catch (FlywayException e) {
            pool.close();
            throw new StartupFailure(
                    "The database at " + url
                            + " can't be brought to this release's form. It must be empty, or Muster's own and from no newer release.\n"
                            + String.valueOf(e.getMessage()).replace(url.jdbc(), url.toString()),
                    e);
        }
    }

    public DatabaseUrl url() {
        return url;
    }

    /** All or nothing. Inside another transaction it is part of that one. */
    public <T> T transaction(Supplier<T> work) {
        return connected(
                connection -> {
                    if (!connection.getAutoCommit()) {
                        return work.get();
                    }
                    connection.setAutoCommit(false);
                    // If it throws, handing the connection back rolls it back.
                    T result = work.get();
                    connection.commit();
                    connection.setAutoCommit(true);
                    return result;
                },
                true);
    }

    public interface Work<T> {
        T on(Connection connection) throws SQLException;
    }

    /** Runs on the thread's connection, or borrows one. */
    public <T> T connected(Work<T> work) {
        return connected(work, false);
    }

    private <T> T connected(Work<T> work, boolean transaction) {
        try {
            Connection held = bound.get();
            if (held != null) {
                if (transaction && held.getAutoCommit()) {
                    throw new IllegalStateException("A transaction must be the first to take its connection");
                }
                return work.on(held);
            }
            awaitTurn();
            try (Connection borrowed = pool.getConnection()) {
                bound.set(borrowed);
                return work.on(borrowed);
            } finally {
                bound.remove();
                turns.release();
            }
        } catch (SQLException e) {
            throw new IllegalStateException("The database failed", e);
        }
    }

    private void awaitTurn() throws SQLException {
        try {
            if (turns.tryAcquire(LONGEST_QUEUE.toSeconds(), TimeUnit.SECONDS)) {
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw new SQLTransientConnectionException("No connection came free");
    }

    /** The connection that {@link #connected} has bound to this thread. */
    public Connection current() {
        return requireNonNull(bound.get(), "No connection is bound");
    }

    public int update(String sql, @Nullable Object... values) {
        return connected(connection -> {
            try (PreparedStatement statement = prepare(connection, sql, values)) {
                return statement.executeUpdate();
            }
        });
    }

    public <T> List<T> list(String sql, Row<T> row, @Nullable Object... values) {
        List<T> rows = new ArrayList<>();
        each(sql, row, rows::add, values);
        return rows;
    }

    public <T> Optional<T> one(String sql, Row<T> row, @Nullable Object... values) {
        return list(sql, row, values).stream().findFirst();
    }

    /** Inside a transaction the rows come a batch at a time, however many there are. */
    public <T> void each(String sql, Row<T> row, Consumer<T> consumer, @Nullable Object... values) {
        connected(connection -> {
            try (PreparedStatement statement = prepare(connection, sql, values)) {
                statement.setFetchSize(500);
                try (ResultSet rows = statement.executeQuery()) {
                    while (rows.next()) {
                        consumer.accept(row.read(rows));
                    }
                }
                return true;
            }
        });
    }

    private static PreparedStatement prepare(Connection connection, String sql, @Nullable Object[] values)
            throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, column(values[i]));
        }
        return statement;
    }

    private static @Nullable Object column(@Nullable Object value) {
        if (value instanceof Instant time) {
            return time.atOffset(ZoneOffset.UTC);
        }
        return value instanceof Id id ? id.value() : value instanceof Enum<?> word ? Words.of(word) : value;
    }

    public static @Nullable Instant time(ResultSet row, String column) throws SQLException {
        OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }

    @Override
    public void close() {
        pool.close();
    }
}
