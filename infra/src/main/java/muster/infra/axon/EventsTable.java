package muster.infra.axon;

/**
 * Subqueries on {@code events}, for statements that must consult a log and another table in one moment or one round
 * trip. Each argument is SQL too: a {@code ?}, or a column with its table's name.
 */
public final class EventsTable {
    /** When the last event of any game was stored, by the database's clock. */
    public static final String LAST_STORED_AT = "(select stored_at from events order by position desc limit 1)";

    /** Has new rows come after those that a restore has loaded. */
    public static final String CONTINUE_POSITIONS =
            "setval(pg_get_serial_sequence('events', 'position'), (select coalesce(max(position), 1) from events))";

    private EventsTable() {}

    /** The hash of an entry, or null if it isn't stored. */
    public static String hash(String game, String entry) {
        return header("payload ->> 'hash'", game, entry);
    }

    /** The sequence number at which an entry starts. */
    public static String sequence(String game, String entry) {
        return header("sequence", game, entry);
    }

    public static String lastHash(String game) {
        return lastHeader("payload ->> 'hash'", game);
    }

    public static String lastNumber(String game) {
        return lastHeader("(payload ->> 'n')::int", game);
    }

    /** The time of a game's last entry, by the server's clock. */
    public static String lastTime(String game) {
        return lastHeader("(payload ->> 'time')::timestamptz", game);
    }

    /** The number {@code n} and the {@code position} of each of a game's entries after one. */
    public static String entriesAfter(String game, String entry) {
        return """
                (select (payload ->> 'n')::int as n, position from events
                where game = %s and name = 'Entry' and (payload ->> 'n')::int > %s offset 0)""".formatted(game, entry);
    }

    static String header(String value, String game, String entry) {
        return "(select %s from events where game = %s and name = 'Entry' and (payload ->> 'n')::int = %s)"
                .formatted(value, game, entry);
    }

    static String lastHeader(String value, String game) {
        return "(select %s from events where game = %s and name = 'Entry' order by (payload ->> 'n')::int desc limit 1)"
                .formatted(value, game);
    }
}
