package muster.api.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import muster.testing.Edits;
import muster.testing.Eventually;
import muster.testing.Remote;

/** Kills a server whose rerun has sent PostgreSQL some of its entries, and has more to write. */
final class InterruptedRerun {
    /** A transaction sends its entries 250 at a time, so the obstacle is in the second lot of three. */
    private static final int DRAFTS = 600;

    private static final String HELD_UP_AFTER_WRITING = """
            select count(*) from pg_locks where relation = 'events'::regclass and mode = 'RowExclusiveLock' and granted
                and pg_backend_pid() = any (pg_blocking_pids(pid))""";

    private InterruptedRerun() {}

    static void suffer(Cluster cluster, int index, Remote war) throws Exception {
        IntStream.range(0, DRAFTS).forEach(i -> war.send("west", "{type:'save-draft',orders:[]}"));
        var rerun =
                Edits.rerun(Edits.byItself(Edits.sent(war, "west", "save-draft").get(0)));

        try (var obstacle = cluster.postgres.url().connect();
                var sql = obstacle.createStatement()) {
            // The rerun writes as many rows as the game has. It waits to see whether this one among them is committed.
            obstacle.setAutoCommit(false);
            sql.executeUpdate("""
                    insert into events (game, sequence, kind, id, stored_at, name, revision, payload, metadata)
                    select game, max(sequence) * 8 / 5, '', '', now(), '', '', '{}', '{}' from events where game = '%s' group by game""".formatted(war.id()));
            var sent = CompletableFuture.runAsync(
                    () -> war.on(cluster.server(index)).send("umpire", rerun));
            Eventually.holds("the rerun has written entries, and waits half way", () -> sent.isDone() || heldUp(sql));
            assertThat(sent).isNotDone();

            cluster.suffer(Cluster.Fault.KILLED_IN_A_RERUN, index);
            assertThatThrownBy(sent::join).hasCauseInstanceOf(UncheckedIOException.class);
            obstacle.rollback();
        }

        // A write waits for the dead server's lock, so what follows sees all that it left.
        war.send("west", "{type:'note',text:'Still there?'}");
        assertThat(war.log("umpire"))
                .noneMatch(entry -> entry.has("rerun") || !entry.get("voidedBy").isNull());
        war.send("umpire", rerun);
        assertThat(war.log("umpire")).filteredOn(entry -> entry.has("repeats")).hasSize(DRAFTS);
    }

    private static boolean heldUp(Statement sql) {
        try (var rows = sql.executeQuery(HELD_UP_AFTER_WRITING)) {
            return rows.next() && rows.getInt(1) > 0;
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
