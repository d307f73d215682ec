package muster.infra.db;

import java.sql.Connection;
import java.sql.SQLException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Ends a connection on which both sides are waiting for each other. A timeout alone can't tell that from a long query or
 * a wait for a lock, so PostgreSQL is asked. It counts checks and not seconds, so that a pause of this process ends none.
 */
final class SilenceCheck {
    private static final Logger LOG = LoggerFactory.getLogger(SilenceCheck.class);

    /** With four checks a second, PostgreSQL is asked after one second, and a connection is ended after four. */
    private static final int CHECKS_BEFORE_ASKING = 4;

    private static final int MOST_CHECKS = 16;

    /** A long statement may still be on its way, and is given one more check for each so many bytes. */
    private static final int BYTES_IN_A_CHECK = 16 << 10;

    private static final String WORKING =
            "select pid from pg_stat_activity where pid = %s and wait_event is distinct from 'ClientRead'";

    /** This frees the locks that it holds. */
    private static final String TERMINATE = """
            select pg_terminate_backend(pid) from pg_stat_activity
            where pid = %s and usename = session_user and datname = current_database()""";

    private SilenceCheck() {}

    /** Asks over a sound connection, and says whether it has ended the loan's. */
    static boolean endIfSilent(Loan loan, Connection sound) throws SQLException {
        Loan.Wait wait = loan.waiting().orElse(null);
        if (wait == null || ++wait.silentChecks < CHECKS_BEFORE_ASKING) {
            return false;
        }
        if (Sql.first(sound, WORKING.formatted(loan.backend)).isPresent()) {
            wait.silentChecks = 0;
        }
        if (wait.silentChecks < MOST_CHECKS + wait.length / BYTES_IN_A_CHECK) {
            return false;
        }
        LOG.warn("A connection to the database has gone silent, and is being replaced.");
        try {
            Sql.run(sound, TERMINATE.formatted(loan.backend));
        } finally {
            HealthCheck.abort(loan.connection);
        }
        return true;
    }
}
