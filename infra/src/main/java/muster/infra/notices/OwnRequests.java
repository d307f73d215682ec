package muster.infra.notices;

import java.time.Duration;
import java.time.Instant;
import muster.game.Refusal;
import muster.infra.db.Database;

/** Limits the messages that a holder has sent to himself: test notices, and further sign-in links. */
record OwnRequests(Database database) {
    /** After a burst, he may have one in each interval. */
    private static final Duration INTERVAL = Duration.ofMinutes(10);

    private static final int BURST = 5;

    /** It locks his row, which keeps his subscriptions as they are until the transaction ends. */
    void spend(String holder, Instant now) {
        int allowed = database.update(
                "update holders set requests_full_at = greatest(requests_full_at, ?) + ?::interval where id = ? and requests_full_at <= ?",
                now,
                INTERVAL.toString(),
                holder,
                now.plus(INTERVAL.multipliedBy(BURST - 1)));
        Refusal.unless(
                allowed > 0,
                "too-many-messages",
                "You have asked for " + BURST + " messages in a short time. Try again in " + INTERVAL.toMinutes()
                        + " minutes.");
    }
}
