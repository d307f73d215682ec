package muster.infra.store;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import muster.campaign.round.deadlines.PassDeadline;
import muster.campaign.state.Campaign;
import muster.game.Seat;
import muster.infra.db.Database;
import muster.infra.games.GameRef;

/** Fires deadlines, carries the proposals whose time has come, and plays on the campaigns that only bots are left in. Each is done once, however many servers run. */
public record DeadlineScheduler(Store store, Database database, Clock clock) {
    private static final Duration AFTER_A_FAILURE = Duration.ofMinutes(1);

    /** Sees to the campaign that has been due longest, and says whether there was one. */
    public boolean tick() {
        Optional<String> due = database.one(
                "select id from games where due_at <= ? and not deleted order by due_at limit 1 for no key update skip locked",
                row -> row.getString(1),
                clock.instant());
        due.ifPresent(this::attend);
        return due.isPresent();
    }

    private void attend(String id) {
        GameRef<Campaign> campaign = GameRef.parse(GameRef.CAMPAIGNS, id);
        try {
            store.write(campaign, transaction -> {
                if (transaction.deleted() || store.history().unbroken(campaign).broken()) {
                    return false;
                }
                // Judged again under the lock: a player or another server may have come first.
                Instant deadline = transaction.campaign().game().desk().halt().runningDeadline();
                if (deadline != null
                        && !deadline.isAfter(transaction.now())
                        && transaction.campaign().due().isEmpty()) {
                    transaction.submit(Seat.SERVER, Seat.DEADLINE, new PassDeadline());
                } else {
                    transaction.resume();
                }
                return true;
            });
        } catch (RuntimeException e) {
            // One campaign in trouble must not hold up the others.
            database.update(
                    "update games set due_at = ?, version = default where id = ?",
                    clock.instant().plus(AFTER_A_FAILURE),
                    id);
            throw e;
        }
    }
}
