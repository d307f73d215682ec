package muster.infra.db;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import muster.infra.BackgroundTask;
import muster.infra.Failures;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Knows whether the database answers, so that no request has to wait to find out. It keeps a connection of its own. */
final class HealthCheck implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(HealthCheck.class);
    private static final int PATIENCE_SECONDS = 2;

    private final DatabaseUrl url;
    private final Sql.Action whileAnswering;
    private final Runnable onLoss;
    private final BackgroundTask task = new BackgroundTask("database's health check", 1);
    private volatile @Nullable Connection connection;
    private volatile boolean away;

    /** @param whileAnswering a further check, which is lent this one's connection */
    HealthCheck(DatabaseUrl url, Sql.Action whileAnswering, Runnable onLoss) {
        this.url = url;
        this.whileAnswering = whileAnswering;
        this.onLoss = onLoss;
        task.every(Duration.ofMillis(250), this::take);
    }

    boolean away() {
        return away;
    }

    private void take() {
        // One broken connection proves nothing, so it is away only if a new one fails too.
        boolean answers = stillAnswers() || reconnect();
        if (answers == away) {
            away = !answers;
            LOG.warn(answers ? "The database is back." : "The database is away. Requests get 503 until it is back.");
            if (!answers) {
                onLoss.run();
            }
        }
        Connection held = connection;
        if (answers && held != null) {
            try {
                whileAnswering.on(held);
            } catch (SQLException e) {
                LOG.debug("A check failed, and will be made again: {}", Failures.describe(e));
            }
        }
    }

    private boolean stillAnswers() {
        Connection held = connection;
        try {
            return held != null && held.isValid(PATIENCE_SECONDS);
        } catch (SQLException e) {
            return false;
        }
    }

    private boolean reconnect() {
        hangUp();
        try {
            connection = url.connect(PATIENCE_SECONDS);
            // A pooler takes a login even while its database is away.
            return stillAnswers();
        } catch (SQLException e) {
            // With no room for one more connection, those that the pool has still work.
            return "53300".equals(e.getSQLState());
        }
    }

    private void hangUp() {
        Connection held = connection;
        connection = null;
        if (held != null) {
            abort(held);
        }
    }

    /** Frees a thread that waits on a database which will never answer. */
    static void abort(Connection connection) {
        try {
            connection.abort(Runnable::run);
        } catch (SQLException alreadyClosed) {
            LOG.debug("A connection was closed already.");
        }
    }

    @Override
    public void close() {
        task.close();
        hangUp();
    }
}
