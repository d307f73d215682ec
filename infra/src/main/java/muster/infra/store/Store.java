package muster.infra.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import muster.game.Refusal;
import muster.infra.Progress;
import muster.infra.axon.EventLog;
import muster.infra.db.Database;
import muster.infra.games.Appended;
import muster.infra.games.GameRef;
import muster.infra.projections.Projections;
import muster.wire.Written;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The games in one database. Several servers may share it: every write takes its game's lock, and follows the stored head. */
public final class Store {
    private static final Logger LOG = LoggerFactory.getLogger(Store.class);

    // The parts that a transaction works with.
    final SeedStore seeds;
    final ChangeNotifier notifier;
    final Checkpoints checkpoints;
    final HeadCache heads;
    final Projections projections;
    final GameLocks locks;

    private final Database database;
    private final Clock clock;
    private final Caches caches;
    private final Supplier<WriteListener> listeners;
    private final EventLog log;
    private final LogIndex index;
    private final IndexWriter indexWriter;
    private final History history;

    /** A game never changes its kind. One that the database has lost is found out when its log is read, or its lock taken. */
    private final Cache<String, GameRef<?>> roots;

    public Store(
            Database database,
            Clock clock,
            Supplier<String> seeds,
            ChangeNotifier notifier,
            Supplier<WriteListener> listeners) {
        this.database = database;
        this.clock = clock;
        this.notifier = notifier;
        this.listeners = listeners;
        caches = new Caches(notifier);
        this.seeds = new SeedStore(database, seeds, caches);
        log = new EventLog(database);
        locks = new GameLocks(database, caches);
        checkpoints = new Checkpoints(database, new Volumes(database, caches));
        IndexBacklog backlog = new IndexBacklog();
        heads = new HeadCache(backlog, caches);
        history = new History(log, checkpoints, heads, caches);
        indexWriter = new IndexWriter(database, history, checkpoints, backlog, caches);
        index = new LogIndex(database, log, history, indexWriter);
        roots = caches.create(Caffeine.newBuilder().maximumSize(20_000), (root, game) -> root);
        projections = new Projections(database, log);
    }

    public Caches caches() {
        return caches;
    }

    /** Only a server that is starting may: a command-line tool can be of another release than the server beside it. */
    public void dropOldCheckpoints() {
        checkpoints.dropOtherReleases();
        indexWriter.dropOld();
    }

    public ChangeNotifier notifier() {
        return notifier;
    }

    public History history() {
        return history;
    }

    public LogIndex index() {
        return index;
    }

    public IndexWriter indexWriter() {
        return indexWriter;
    }

    public Instant now() {
        return clock.instant();
    }

    public EventLog log() {
        return log;
    }

    public HoldingsTable holdings() {
        return new HoldingsTable(database);
    }

    /** The campaign or lone battle with that id. */
    public Optional<GameRef<?>> find(String root) {
        Optional<GameRef<?>> found = Optional.ofNullable(roots.getIfPresent(root));
        if (found.isEmpty()) {
            found = database.one(
                    "select kind from games where id = ?", row -> GameRef.stored(row.getString(1), root), root);
            found.ifPresent(game -> roots.put(root, game));
        }
        return found;
    }

    /** Refuses unless its campaign or lone battle is stored. */
    public void requireRoot(GameRef<?> game) {
        GameRef<?> root = find(game.root()).orElse(null);
        if (root == null || !root.kind().name().equals(game.rootRef().kind().name())) {
            throw GameRef.notFound(game.kind());
        }
    }

    /** Makes a game, whose first entries {@code work} writes. */
    public <T> T create(GameRef<?> root, Function<GameTransaction, T> work) {
        return transact(root, () -> locks.create(root, now()), false, work);
    }

    /** One transaction under the game's lock: its entries, the projections, and whatever else {@code work} stores. */
    public <T> T write(GameRef<?> game, Function<GameTransaction, T> work) {
        return transact(game, () -> locks.take(game), false, work);
    }

    /**
     * As {@link #write}, in one round trip where this server was the last to write. {@code work} is then run on what the server
     * remembers, and again under the lock if that was out of date, so it must do nothing outside the transaction.
     */
    public <T> T writeOptimistically(GameRef<?> game, Function<GameTransaction, T> work) {
        Optional<GameLocks.Locked> expected = locks.expected(game);
        if (expected.isPresent()) {
            try {
                return transact(game, () -> locks.assume(game, expected.get()), true, work);
            } catch (RuntimeException failure) {
                // A refusal too may rest on an old state.
                if (!(failure instanceof Refusal) && !GameLocks.wronglyAssumed(failure)) {
                    locks.expectNothing(game.root());
                    throw failure;
                }
            }
        }
        return write(game, work);
    }

    private record Outcome<T>(T result, GameTransaction transaction) {}

    private <T> T transact(
            GameRef<?> game, Supplier<GameLocks.Locked> lock, boolean optimistic, Function<GameTransaction, T> work) {
        Outcome<T> outcome = database.transaction(() -> {
            GameTransaction transaction =
                    new GameTransaction(this, game.rootRef(), lock.get(), optimistic, listeners.get());
            T result = work.apply(transaction);
            transaction.beforeCommit();
            return new Outcome<>(result, transaction);
        });
        outcome.transaction().afterCommit();
        return outcome.result();
    }

    /** Remakes every game's projections and checkpoints, one game at a time, so that servers can go on serving. Gives their number. */
    public int rebuild(Progress progress) {
        List<GameRef<?>> games = database.list(
                "select id, kind from games order by number",
                row -> GameRef.stored(row.getString(2), row.getString(1)));
        int rebuilt = 0;
        for (int done = 0; done < games.size(); done++) {
            progress.reach(done, games.size());
            GameRef<?> game = games.get(done);
            if (log.firstBreak(game).isPresent()) {
                LOG.warn(
                        "The {} {} has a broken log, and is left as it is. See 'A broken log' in docs/operating.md.",
                        game.kind().name(),
                        game.id());
            } else {
                rebuildProjections(game);
                rebuilt++;
            }
        }
        progress.reach(games.size(), games.size());
        return rebuilt;
    }

    /** Drops a game's rows in the projections, and its checkpoints, and makes them again from its events and its battles'. */
    public void rebuildProjections(GameRef<?> root) {
        write(root, transaction -> {
            projections.clear(root.id());
            checkpoints.clear(root);
            caches.forget(root.id());
            reproject(root);
            log.battles(root).forEach(key -> reproject(root.battle(key)));
            // Last, since a corrected result refers to its battle's row.
            log.replay(root.id());
            return true;
        });
        indexWriter.restart(root);
    }

    /** From its events alone, which also makes its checkpoints again. */
    private <P> void reproject(GameRef<P> game) {
        Predicate<Written<P>> project = written -> {
            projections.project(List.of(new Appended<>(game, 0, written)));
            return true;
        };
        history.fold(game, StreamState.blank(game), project, true);
    }
}
