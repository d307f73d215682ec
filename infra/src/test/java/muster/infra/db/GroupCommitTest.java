package muster.infra.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import muster.infra.Failures;
import muster.testing.TestPostgres;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A first transaction is held up in PostgreSQL, so that those sent meanwhile form one group. */
class GroupCommitTest {
    private static final BulkStatement INSERT =
            new BulkStatement("insert into items select *, txid_current() from unnest(?::int[], ?::text[])");
    private static final BulkStatement RENAME =
            new BulkStatement("update items set name = 'renamed' where id = any (?::int[])");
    private static final BulkStatement AWAIT_RELEASE =
            new BulkStatement("select await_release() where ?::int[] is not null");
    private static final BulkStatement HANG_UP =
            new BulkStatement("select pg_terminate_backend(pg_backend_pid()) where ?::int[] is not null");

    private final Database database = new Database(TestPostgres.migrated());
    private final ExecutorService threads = Executors.newCachedThreadPool();

    @BeforeEach
    void createTables() {
        database.update("create table items (id int primary key, name text, transaction bigint)");
        database.update("create table released ()");
        database.update("""
                create function await_release() returns void language plpgsql as $$
                begin while not exists (select from released) loop perform pg_sleep(0.005); end loop; end $$""");
    }

    @AfterEach
    void close() {
        threads.shutdownNow();
        database.close();
    }

    private Future<Boolean> startAndAwaitItsWait(Runnable work) {
        var thread = new CompletableFuture<Thread>();
        var done = threads.submit(() -> database.transaction(() -> {
            work.run();
            return thread.complete(Thread.currentThread());
        }));
        await(() -> thread.join().getState() == Thread.State.WAITING);
        return done;
    }

    private static void await(BooleanSupplier condition) {
        assertTimeoutPreemptively(Duration.ofMinutes(1), () -> {
            while (!condition.getAsBoolean()) {
                Thread.sleep(2);
            }
        });
    }

    private List<Future<Boolean>> asOneGroup(Runnable... transactions) {
        var ignored = threads.submit(() -> database.transaction(() -> {
            database.later(AWAIT_RELEASE, 0);
            return true;
        }));
        await(() -> database.one(
                        "select from pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'",
                        row -> true)
                .isPresent());
        var members = Stream.of(transactions).map(this::startAndAwaitItsWait).toList();
        database.update("insert into released default values");
        return members;
    }

    private Runnable inserting(int id, String name) {
        return () -> database.later(INSERT, id, name);
    }

    private List<String> items() {
        return database.list("select id || ' ' || coalesce(name, '-') from items order by id", row -> row.getString(1));
    }

    @Test
    void transactionsThatWaitAreCommittedAsOneAndKeepTheirOwnOrder() throws Exception {
        for (var member : asOneGroup(
                inserting(1, "a \"b\", {c}\\"),
                inserting(2, null),
                inserting(3, "NULL"),
                () -> {
                    database.later(RENAME, 4);
                    database.later(INSERT, 4, "inserted last");
                },
                () -> {
                    database.later(INSERT, 5, "inserted first");
                    database.later(RENAME, 5);
                })) {
            member.get();
        }

        assertThat(items()).containsExactly("1 a \"b\", {c}\\", "2 -", "3 NULL", "4 inserted last", "5 renamed");
        assertThat(database.list("select distinct transaction from items", row -> true))
                .hasSize(1);
    }

    @Test
    void oneThatFailsFailsAlone() throws Exception {
        database.later(INSERT, 2, "old");

        var members = asOneGroup(inserting(1, "a"), inserting(2, "b"), inserting(3, "c"));

        assertThatThrownBy(members.get(1)::get).rootCause().hasMessageContaining("duplicate key");
        members.get(0).get();
        members.get(2).get();
        assertThat(items()).containsExactly("1 a", "2 old", "3 c");
    }

    @Test
    void aRowThatAnotherServerHasLockedHoldsUpOnlyTheOneThatNeedsIt() throws Exception {
        database.later(INSERT, 1, "locked");
        try (var other = database.url().connect();
                var statement = other.createStatement()) {
            other.setAutoCommit(false);
            statement.execute("select from items for update");

            var members = asOneGroup(() -> database.later(RENAME, 1), inserting(2, "free"));

            members.get(1).get(1, TimeUnit.MINUTES);
            assertThat(members.get(0)).isNotDone();
            other.commit();
            members.get(0).get();
        }
        assertThat(items()).containsExactly("1 renamed", "2 free");
    }

    /** It might have been committed. */
    @Test
    void noneIsSentAgainWhenTheConnectionIsLost() {
        for (var member : asOneGroup(inserting(1, "a"), () -> database.later(HANG_UP, 0))) {
            assertThatThrownBy(member::get).matches(Failures::passing);
        }
        assertThat(items()).isEmpty();
    }
}
