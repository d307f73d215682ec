package muster.infra.db;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One thread's use of the database. Statements whose answers aren't needed wait here, and travel with the next that is
 * sent. It borrows a connection only when it first sends something.
 */
final class Session implements AutoCloseable {
    /** A longer batch gains nothing more, and PostgreSQL takes 65,535 values at most. */
    private static final int MOST_STATEMENTS = 100;

    private static final int MOST_LENGTH = 256 << 10;

    private final ConnectionPool pool;
    private final boolean transactional;
    private @Nullable Loan loan;
    private Batch waiting = new Batch();

    Session(ConnectionPool pool, boolean transactional) {
        this.pool = pool;
        this.transactional = transactional;
    }

    boolean isTransactional() {
        return transactional;
    }

    /** For those who speak to it themselves. */
    Loan loan() throws SQLException {
        if (waiting.statements() > 0) {
            flush(statement -> true);
        }
        return borrowed();
    }

    private Loan borrowed() throws SQLException {
        if (loan == null) {
            loan = pool.borrow();
            pool.findBackend(loan);
            loan.connection.setAutoCommit(!transactional);
        }
        return loan;
    }

    void later(Consumer<Batch> addition) throws SQLException {
        addition.accept(waiting);
        if (!transactional || waiting.statements() > MOST_STATEMENTS || waiting.length() > MOST_LENGTH) {
            flush(statement -> true);
        }
    }

    /** The whole transaction, if nothing of it has been sent. */
    Optional<Batch> unsent() {
        return loan == null ? Optional.of(waiting) : Optional.empty();
    }

    /** Sends all that waits and then this, in one round trip, and reads this one's answer. */
    <T> T send(String sql, Sql.Work<PreparedStatement, T> answer, @Nullable Object... values) throws SQLException {
        waiting.add(sql, values);
        return flush(answer);
    }

    private <T> T flush(Sql.Work<PreparedStatement, T> last) throws SQLException {
        Batch batch = waiting;
        waiting = new Batch();
        try (PreparedStatement statement = batch.prepare(borrowed().connection)) {
            borrowed().await(batch.length(), statement::execute);
            for (int i = 1; i < batch.statements(); i++) {
                statement.getMoreResults();
            }
            return last.on(statement);
        }
    }

    void commit() throws SQLException {
        if (waiting.statements() > 0) {
            send("commit", statement -> true);
        }
        if (loan != null) {
            loan.await(Connection::commit);
        }
    }

    /** What wasn't committed is rolled back. */
    @Override
    public void close() throws SQLException {
        if (loan != null) {
            pool.giveBack(loan);
        }
    }
}
