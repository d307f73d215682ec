package muster.infra.db;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A migrated PostgreSQL. All that a thread does inside {@link #transaction} uses one connection. */
public final class Database implements AutoCloseable {

    public interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final DatabaseUrl url;
    private final ConnectionPool pool;
    private final GroupCommit groups;

    @SuppressWarnings("ThreadLocalUsage") // Two servers in one process must not share a connection.
    private final ThreadLocal<@Nullable Session> bound = new ThreadLocal<>();

    public Database(DatabaseUrl url) {
        this.url = url;
        Migrations.apply(url);
        pool = new ConnectionPool(url);
        groups = new GroupCommit(pool);
    }

    public DatabaseUrl url() {
        return url;
    }

    public boolean away() {
        return pool.away();
    }

    /** Fails unless a command would now reach the database. */
    public void requireReady() {
        inSession(false, session -> {
            groups.requireMoving();
            // It changes nothing, but a standby refuses it.
            session.send("update games set version = version where false", PreparedStatement::getUpdateCount);
            // That may have waited out a short outage, whose end the health check has yet to notice.
            pool.requireAnswering();
            return true;
        });
    }

    /** All or nothing. Inside another transaction it is part of that one. */
    public <T> T transaction(Supplier<T> work) {
        Session held = bound.get();
        if (held != null) {
            if (!held.isTransactional()) {
                throw new IllegalStateException("A transaction must be the first to take its connection");
            }
            return work.get();
        }
        return inSession(true, session -> {
            T result = work.get();
            if (!session.unsent().map(groups::tryToCommit).orElse(false)) {
                session.commit();
            }
            return result;
        });
    }

    /** Runs in the thread's session, or in a new one. */
    private <T> T inSession(boolean transactional, Sql.Work<Session, T> work) {
        try {
            Session held = bound.get();
            if (held != null) {
                return work.on(held);
            }
            try (Session session = new Session(pool, transactional)) {
                bound.set(session);
                return work.on(session);
            } finally {
                bound.remove();
            }
        } catch (SQLException e) {
            throw new IllegalStateException("The database failed", e);
        }
    }

    public int update(String sql, @Nullable Object... values) {
        return inSession(false, session -> session.send(sql, PreparedStatement::getUpdateCount, values));
    }

    /**
     * Inside a transaction, saves a round trip by sending this with whatever is sent next, or with the commit. If it
     * fails, so does that.  It must be one statement.
     */
    public void later(String sql, @Nullable Object... values) {
        later(batch -> batch.add(sql, values));
    }

    /** As {@link #later(String, Object...)}, for one more row of a bulk statement. A transaction that has only such rows may be committed with others. */
    public void later(BulkStatement statement, @Nullable Object... row) {
        later(batch -> batch.add(statement, row));
    }

    private void later(Consumer<Batch> addition) {
        inSession(false, session -> {
            session.later(addition);
            return true;
        });
    }

    public <T> List<T> list(String sql, Row<T> row, @Nullable Object... values) {
        List<T> rows = new ArrayList<>();
        Sql.Work<PreparedStatement, List<T>> all = statement -> {
            try (ResultSet found = statement.getResultSet()) {
                while (found.next()) {
                    rows.add(row.read(found));
                }
            }
            return rows;
        };
        return inSession(false, session -> session.send(sql, all, values));
    }

    public <T> Optional<T> one(String sql, Row<T> row, @Nullable Object... values) {
        List<T> rows = list(sql, row, values);
        return rows.isEmpty() ? Optional.empty() : Optional.of(rows.get(0));
    }

    public boolean any(String sql, @Nullable Object... values) {
        return !list(sql, row -> true, values).isEmpty();
    }

    /** Inside a transaction the rows come a batch at a time, however many there are. */
    public <T> void each(String sql, Row<T> row, Consumer<T> consumer, @Nullable Object... values) {
        inSession(false, session -> {
            Batch query = new Batch();
            query.add(sql, values);
            Loan loan = session.loan();
            try (PreparedStatement statement = query.prepare(loan.connection)) {
                statement.setFetchSize(500);
                try (ResultSet rows = loan.await(query.length(), statement::executeQuery)) {
                    while (loan.await(0, rows::next)) {
                        consumer.accept(row.read(rows));
                    }
                }
                return true;
            }
        });
    }

    public static @Nullable Instant time(ResultSet row, String column) throws SQLException {
        OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }

    /** An enum is stored as its word. */
    public static <E extends Enum<E>> Optional<E> word(ResultSet row, String column, Class<E> type)
            throws SQLException {
        return Optional.ofNullable(row.getString(column))
                .map(word -> Enum.valueOf(type, word.toUpperCase(Locale.ROOT).replace('-', '_')));
    }

    @Override
    public void close() {
        pool.close();
    }
}
