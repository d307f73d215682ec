package muster.infra.services;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import muster.infra.axon.EventsTable;
import muster.infra.db.Database;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Brings back the times that were stored while the clock was ahead. Once it has been put right, notices and bots would
 * otherwise wait until it got there again. It changes no entry, and so no deadline.
 */
public record ClockRepair(Database database, Clock clock) {
    private static final Logger LOG = LoggerFactory.getLogger(ClockRepair.class);

    /** Further ahead than any lease, pause or retry reaches, even where two servers' clocks differ. */
    private static final Duration IMPOSSIBLE = Duration.ofHours(25);

    /** Each takes the present, and then the first impossible time. */
    private static final List<String> REPAIRS = List.of(
            "update subscriptions set resume_at = ? where resume_at > ?",
            "update subscriptions set quota_full_at = ? where quota_full_at > ?",
            "update subscriptions set created_at = ? where created_at > ? and state = 'unconfirmed'",
            "update holders set requests_full_at = ? where requests_full_at > ?",
            "update confirmation_requests set requested_at = ? where requested_at > ?",
            // A reminder that hasn't been tried rightly waits for its deadline.
            "update notices set due_at = ? where due_at > ? and isfinite(due_at) and (type <> 'deadline-near' or attempts > 0)",
            // A game whose bots are to move is due at the time of its last entry, and any deadline comes later.
            """
            update games set due_at = ?, version = default where id in (
                select id from games where due_at > ? and not deleted and due_at < interval '1 second' + %s
                for no key update skip locked)""".formatted(EventsTable.lastTime("games.id")));

    /** Says how many times it changed. */
    public int run() {
        Instant now = clock.instant();
        int changed = REPAIRS.stream()
                .mapToInt(sql -> database.update(sql, now, now.plus(IMPOSSIBLE)))
                .sum();
        if (changed > 0) {
            LOG.warn(
                    "The clock has gone back by more than a day. If it is right now, have the umpires check their deadlines.");
        }
        return changed;
    }
}
