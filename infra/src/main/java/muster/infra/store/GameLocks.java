package muster.infra.store;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import muster.infra.Failures;
import muster.infra.axon.EventsTable;
import muster.infra.db.BulkStatement;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import org.jspecify.annotations.Nullable;

/**
 * A game's lock is its row in {@code games}. Taking it gives the row a new version, so a server that remembers what it
 * left at one version can decide the next command before it asks the database anything. Versions are random, so that
 * none comes round again after the database has gone back.
 */
final class GameLocks {
    /** Stands for the hash of an empty log. */
    static final String NO_ENTRY = "";

    private static final String CHECK_VIOLATION = "23514";
    private static final String DIVISION_BY_ZERO = "22012";
    private static final String UNIQUE_VIOLATION = "23505";

    /** Divides by zero unless each row is at its expected version. With {@code any}, the table is never scanned for a join. */
    private static final BulkStatement REPLACE_EXPECTED = new BulkStatement("""
            with expected as (select * from unnest(?::text[], ?::bigint[], ?::bigint[]) as expected (id, version, next)),
              replaced as (
                update games set version = expected.next from expected
                where games.id = any (array[expected.id]) and games.version = any (array[expected.version]) returning 1)
            select 1 / ((select count(*) from replaced) = (select count(*) from expected))::int""");

    private static final String READ = """
            select version, name, deleted, ended, due_at, subscribed, guests,
                array_to_string(array(
                    select seat || '/' || key || '/' || token from holdings,
                      lateral (select id as token from tokens where holder = holdings.holder and not pending offset 0) as held
                    where game = games.id and not deleted order by key), ',')::varchar(9000) as passes,
                %s::varchar(64) as head
            from games, lateral (
                select count(*) > 0 as subscribed, count(battle) > 0 as guests from holdings,
                  lateral (select from subscriptions where holder = holdings.holder and state = 'active' limit 1) as active
                where game = games.id) as listening
            where id = ? and kind = ?""".formatted(EventsTable.lastHash("?"));

    /**
     * What is known once the lock is held.
     *
     * @param subscribed whether any of its holders gets notices
     * @param guests whether a guest general is among those
     * @param passes each live token with its holding, as far as there is room. The others cost their commands a query
     * @param heads for some of its games, by id, the hash of the last entry
     */
    record Locked(
            long version,
            Summary summary,
            boolean deleted,
            boolean subscribed,
            boolean guests,
            List<String> passes,
            Map<String, String> heads) {
        Locked with(long next, Summary now, Map<String, String> reached) {
            return new Locked(next, now, deleted, subscribed, guests, passes, reached);
        }
    }

    /** What the host's list and the deadline scheduler read from the row. */
    record Summary(String name, boolean ended, @Nullable Instant due) {}

    private final Database database;
    private final Cache<String, Locked> left;

    GameLocks(Database database, Caches caches) {
        this.database = database;
        left = caches.create(Caffeine.newBuilder().maximumSize(20_000), (root, locked) -> root);
    }

    /**
     * Two statements in one round trip: only one that starts after the lock is won sees what its last holder stored.
     * The driver would make two trips of it if a column had no bound.
     */
    Locked take(GameRef<?> game) {
        GameRef<?> root = game.rootRef();
        database.later("update games set version = default where id = ?", root.id());
        return database.one(
                        READ,
                        row -> new Locked(
                                row.getLong("version"),
                                new Summary(
                                        row.getString("name"), row.getBoolean("ended"), Database.time(row, "due_at")),
                                row.getBoolean("deleted"),
                                row.getBoolean("subscribed"),
                                row.getBoolean("guests"),
                                List.of(row.getString("passes").split(",")),
                                Map.of(game.id(), requireNonNullElse(row.getString("head"), NO_ENTRY))),
                        game.id(),
                        root.id(),
                        root.kind().name())
                .orElseThrow(() -> GameRef.notFound(root.kind()));
    }

    /** Adds a new game's row, and takes its lock. */
    Locked create(GameRef<?> root, Instant now) {
        database.later(
                "insert into games (id, kind, name, created_at) values (?, ?, '', ?)",
                root.id(),
                root.kind().name(),
                now);
        return take(root);
    }

    void update(GameRef<?> root, Summary summary) {
        database.later(
                "update games set name = ?, ended = ?, due_at = ? where id = ?",
                summary.name(),
                summary.ended(),
                summary.due(),
                root.id());
    }

    /** What the next holder will find, unless another has come between. */
    Optional<Locked> expected(GameRef<?> game) {
        return Optional.ofNullable(left.getIfPresent(game.root()));
    }

    /** Costs no round trip: it goes first with whatever is sent next, and fails that if the version is not the expected one. */
    Locked assume(GameRef<?> game, Locked expected) {
        long next = ThreadLocalRandom.current().nextLong(1L << 62);
        database.later(REPLACE_EXPECTED, game.root(), expected.version(), next);
        return expected.with(next, expected.summary(), expected.heads());
    }

    /** Whether the version had moved, a row that was taken to be new is there already, or an entry doesn't follow the head. */
    static boolean wronglyAssumed(RuntimeException failure) {
        return Failures.hasState(failure, List.of(DIVISION_BY_ZERO, UNIQUE_VIOLATION, CHECK_VIOLATION));
    }

    /** After a commit that changed nothing but its summary and these games' logs. */
    void remember(GameRef<?> game, Locked held, Summary summary, Collection<LockedLog<?>> logs) {
        Map<String, String> heads = new HashMap<>(held.heads());
        for (LockedLog<?> log : logs) {
            heads.put(log.ref().id(), requireNonNullElse(log.standing().hash(), NO_ENTRY));
            if (!log.ref().isRoot() && log.isOver()) {
                heads.remove(log.ref().id());
            }
        }
        left.put(game.root(), held.with(held.version(), summary, heads));
    }

    /** The next command takes the lock before it is decided. */
    void expectNothing(String root) {
        left.invalidate(root);
    }
}
