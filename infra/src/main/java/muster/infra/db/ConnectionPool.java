package muster.infra.db;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.postgresql.PGConnection;

/** Lends connections, first come first served, and refuses at once while the database is away. */
final class ConnectionPool implements AutoCloseable {
    private static final int CONNECTIONS = 16;
    private static final Duration LONGEST_QUEUE = Duration.ofSeconds(30);

    /** The socket's timeout, which is longer than any statement or wait for a lock. {@link SilenceCheck} is much quicker. */
    private static final Duration LONGEST_ANSWER = Duration.ofMinutes(10);

    private final HikariDataSource pool;
    private final HealthCheck health;

    /** Callers queue here when the pool is busy, so the pool's own short timeout means that the database is away. */
    private final Semaphore turns = new Semaphore(CONNECTIONS, true);

    private final Set<Loan> loans = ConcurrentHashMap.newKeySet();
    private final Cache<PGConnection, Integer> backends =
            Caffeine.newBuilder().weakKeys().executor(Runnable::run).build();

    ConnectionPool(DatabaseUrl url) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(url.jdbc());
        Properties properties = url.login();
        // Lets strings go into jsonb columns.
        properties.setProperty("stringtype", "unspecified");
        properties.setProperty("socketTimeout", String.valueOf(LONGEST_ANSWER.toSeconds()));
        properties.setProperty("ApplicationName", "muster");
        config.setDataSourceProperties(properties);
        config.setMaximumPoolSize(CONNECTIONS);
        config.setMinimumIdle(2);
        config.setConnectionTimeout(2_000);
        config.setValidationTimeout(1_000);
        config.setInitializationFailTimeout(-1);
        config.setExceptionOverride(new EvictReadOnly());
        // A lock must be followed by a fresh read, and a 2xx must mean that the entry is on disk, whatever the
        // database's defaults. A server that vanishes with a game's lock must not keep it for ever.
        config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        config.setConnectionInitSql(
                "set idle_in_transaction_session_timeout = '2min';"
                        + " select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'");
        pool = new HikariDataSource(config);
        health = new HealthCheck(url, this::endSilent, () -> {
            loans.forEach(loan -> HealthCheck.abort(loan.connection));
            pool.getHikariPoolMXBean().softEvictConnections();
        });
    }

    private void endSilent(Connection sound) throws SQLException {
        for (Loan loan : loans) {
            if (SilenceCheck.endIfSilent(loan, sound)) {
                // Whatever dropped one may have dropped the idle ones too.
                pool.getHikariPoolMXBean().softEvictConnections();
            }
        }
    }

    boolean away() {
        return health.away();
    }

    Loan borrow() throws SQLException {
        awaitTurn();
        try {
            requireAnswering();
            Loan loan = new Loan(pool.getConnection());
            loans.add(loan);
            return loan;
        } catch (SQLException | RuntimeException | Error e) {
            turns.release();
            throw e;
        }
    }

    /** It takes one query in a connection's life. */
    void findBackend(Loan loan) throws SQLException {
        PGConnection connection = loan.connection.unwrap(PGConnection.class);
        Integer backend = backends.getIfPresent(connection);
        if (backend == null) {
            backend = loan.await(0, () -> Backends.of(loan.connection));
            backends.put(connection, backend);
        }
        loan.backend = backend;
    }

    /** It waits for the rollback of what wasn't committed. */
    void giveBack(Loan loan) throws SQLException {
        try {
            loan.await(Connection::close);
        } finally {
            loans.remove(loan);
            turns.release();
        }
    }

    void requireAnswering() throws SQLException {
        if (away()) {
            throw new SQLTransientConnectionException("The database is away");
        }
    }

    private void awaitTurn() throws SQLException {
        requireAnswering();
        try {
            if (turns.tryAcquire(LONGEST_QUEUE.toSeconds(), TimeUnit.SECONDS)) {
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw new SQLTransientConnectionException("No connection came free");
    }

    @Override
    public void close() {
        health.close();
        pool.close();
    }
}
