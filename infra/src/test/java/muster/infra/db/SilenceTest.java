package muster.infra.db;

import static java.util.concurrent.CompletableFuture.supplyAsync;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import muster.infra.Failures;
import muster.infra.store.ChangeNotifier;
import muster.testing.Eventually;
import muster.testing.Relay;
import muster.testing.TestPostgres;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** A connection that passes nothing more, while the others work. The timeout only turns a hang into a failure. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Execution(ExecutionMode.CONCURRENT)
class SilenceTest {
    private static final BulkStatement INSERT = new BulkStatement("insert into items select unnest(?::text[])");
    private static final String LOCK = "update items set name = name where name = ?";

    /** The relay takes it for an entry. */
    private static final String LAST_WORDS = "\"salt\"";

    private static <T> CompletableFuture<T> meanwhile(Supplier<T> work) {
        return supplyAsync(work, task -> new Thread(task).start());
    }

    private static CompletableFuture<Boolean> inAGroup(Database database, String name) {
        return meanwhile(() -> database.transaction(() -> {
            database.later(INSERT, name);
            return true;
        }));
    }

    @Test
    void silentConnectionsAreEndedWithTheirLocksAndALongerWaitForALockIsNot() throws Exception {
        var url = TestPostgres.migrated();
        try (var relay = new Relay(url);
                var database = new Database(relay.url());
                var other = url.connect();
                var holder = other.createStatement()) {
            holder.execute("create table items (name text); insert into items values ('held'), ('abandoned')");
            other.setAutoCommit(false);
            holder.execute("select from items where name = 'held' for update");
            var patient = meanwhile(() -> database.update(LOCK, "held"));
            Eventually.holds(
                    "it waits for the lock",
                    () -> database.one(
                                    "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'",
                                    row -> true)
                            .isPresent());

            relay.arm(Relay.Cut.SILENT_BEFORE_COMMIT);
            var locker = meanwhile(() -> database.transaction(() ->
                    database.update(LOCK, "abandoned") + database.update("insert into items values (?)", LAST_WORDS)));
            Eventually.holds("the lock's holder goes silent", relay::fired);
            relay.arm(Relay.Cut.SILENT_BEFORE_COMMIT);
            var group = inAGroup(database, LAST_WORDS);
            Eventually.holds("the group goes silent", relay::fired);
            var next = inAGroup(database, "next");

            Eventually.holds("it isn't ready", () -> Failures.passing(catchThrowable(database::requireReady)));
            assertThatThrownBy(group::get).matches(Failures::passing);
            assertThatThrownBy(locker::get).matches(Failures::passing);
            assertThat(next.get()).isTrue();
            database.requireReady();
            assertThat(database.list(
                            "select name from items where name <> 'held' for update skip locked",
                            row -> row.getString(1)))
                    .containsExactlyInAnyOrder("abandoned", "next");

            assertThat(patient).isNotDone();
            other.commit();
            assertThat(patient.get()).isOne();
        }
    }

    @Test
    void aSilentListenerIsReplacedAndItsFollowersLookForWhatTheyMissed() throws Exception {
        var url = TestPostgres.migrated();
        var woken = new Semaphore(0);
        try (var relay = new Relay(url);
                var database = new Database(relay.url());
                var notifier = new ChangeNotifier(database)) {
            notifier.follow("game", committed -> woken.release());
            notifier.start();
            woken.acquire();

            relay.silenceListeners();
            woken.acquire();
            assertThat(relay.hasListener()).isTrue();
            database.list("select pg_notify('muster', 'another:game')", row -> true);
            woken.acquire();
        }
    }
}
