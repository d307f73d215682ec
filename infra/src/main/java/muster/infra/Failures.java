package muster.infra;

import java.io.IOException;
import java.sql.SQLException;
import java.sql.SQLTransientException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a failure means, and what may be logged of it. */
public final class Failures {
    /** The SQL states, or their beginnings, of the failures that may pass. */
    private static final List<String> PASSING = List.of(
            "08", // The connection is lost.
            "53", // Out of memory, disk or connections.
            "57", // Shutting down, cancelled, statement_timeout or idle_session_timeout.
            "58", // A failing disk.
            "40", // A deadlock, or a conflict with a standby's recovery.
            "55P03", // lock_timeout
            "25P03", // idle_in_transaction_session_timeout
            "25P04", // transaction_timeout
            "25006", // A standby, which only reads.
            "42P01"); // A table is missing, as it is during a restore.

    private Failures() {}

    private static Stream<Throwable> causes(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(20);
    }

    /** Whether the database is away, so that the same request may succeed later. */
    public static boolean passing(Throwable failure) {
        return hasState(failure, PASSING) || causes(failure).anyMatch(SQLTransientException.class::isInstance);
    }

    /** Whether one of its causes has an SQL state that begins with one of these. */
    public static boolean hasState(Throwable failure, List<String> states) {
        return causes(failure)
                .anyMatch(cause -> cause instanceof SQLException sql
                        && states.stream().anyMatch(String.valueOf(sql.getSQLState())::startsWith));
    }

    /** The database's disk, or the one for temporary files. */
    public static boolean diskFull(Throwable failure) {
        return hasState(failure, List.of("53100"))
                || causes(failure)
                        .anyMatch(cause -> cause instanceof IOException
                                && String.valueOf(cause.getMessage()).contains("No space left"));
    }

    /** Classes, SQL states and places. Messages are left out, since they can quote a secret event. */
    public static String describe(Throwable failure) {
        return causes(failure)
                .map(cause -> cause.getClass().getName()
                        + (cause instanceof SQLException sql ? " " + sql.getSQLState() : "")
                        + Arrays.stream(cause.getStackTrace())
                                .filter(frame -> frame.getClassName().startsWith("muster."))
                                .limit(4)
                                .map(frame -> "\n\tat " + frame)
                                .collect(Collectors.joining()))
                .collect(Collectors.joining("\ncaused by "));
    }
}
