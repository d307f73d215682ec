package muster.infra.db;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A borrowed connection, and the answer that its borrower is waiting for. */
final class Loan {
    final Connection connection;

    /** The id of the process that serves it in PostgreSQL, or 0 until that is known. */
    volatile int backend;

    private volatile @Nullable Wait wait;

    interface Call<T> {
        T run() throws SQLException;
    }

    static final class Wait {
        /** About the bytes that were sent. */
        final long length;

        /** How many checks in a row have found no answer, and no work on one. Only {@link SilenceCheck} counts. */
        int silentChecks;

        private Wait(long length) {
            this.length = length;
        }
    }

    Loan(Connection connection) {
        this.connection = connection;
    }

    /** Every call that waits for the database goes through here. */
    <T> T await(long length, Call<T> call) throws SQLException {
        wait = new Wait(length);
        try {
            return call.run();
        } finally {
            wait = null;
        }
    }

    void await(Sql.Action action) throws SQLException {
        await(0, () -> {
            action.on(connection);
            return true;
        });
    }

    Optional<Wait> waiting() {
        return Optional.ofNullable(wait);
    }
}
