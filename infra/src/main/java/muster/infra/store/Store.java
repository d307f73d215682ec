package muster.infra.store;

import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import muster.game.Chance;
import muster.game.Game;
import muster.infra.axon.Appended;
import muster.infra.axon.EventLog;
import muster.infra.db.Database;
import muster.infra.db.Watch;
import muster.infra.projections.Projections;
import muster.infra.webhooks.Notices;
import muster.infra.webhooks.Summons;
import org.jspecify.annotations.Nullable;

/** The games in one database. Several servers may share it: every write takes its game's lock and reads the stream's tail. */
public final class Store {
    private final Database database;
    private final Clock clock;
    private final Supplier<String> seeds;
    private final Watch watch;
    private final Notices notices;
    private final EventLog log;
    private final Checkpoints checkpoints;
    private final History history;
    private final Projections projections;

    private record Locked(boolean ended, @Nullable Instant due, boolean hooked) {}

    public Store(Database database, Clock clock, Supplier<String> seeds, Watch watch, Notices notices) {
        this.database = database;
        this.clock = clock;
        this.seeds = seeds;
        this.watch = watch;
        this.notices = notices;
        log = new EventLog(database);
        checkpoints = new Checkpoints(database);
        history = new History(log, checkpoints);
        projections = new Projections(database, log);
        log.subscribe(projections::project);
    }

    public History history() {
        return history;
    }

    public Instant now() {
        return clock.instant();
    }

    public EventLog log() {
        return log;
    }

    Chance vault(GameRef<?> game) {
        return new SeedVault(database, game.id(), seeds);
    }

    Checkpoints checkpoints() {
        return checkpoints;
    }

    public boolean exists(GameRef<?> root) {
        return database.one(
                        "select 1 from games where id = ? and kind = ?",
                        row -> true,
                        root.id(),
                        root.kind().name())
                .isPresent();
    }

    /** Makes a game, whose first entries {@code work} writes. */
    public <T> T create(GameRef<?> root, Function<Sitting, T> work) {
        return sit(root, true, work);
    }

    /** One command is one transaction: its entries, the projections, and whatever else {@code work} stores. */
    public <T> T write(GameRef<?> game, Function<Sitting, T> work) {
        return sit(game.rootRef(), false, work);
    }

    private <T> T sit(GameRef<?> root, boolean fresh, Function<Sitting, T> work) {
        List<Journal<?>> touched = new ArrayList<>();
        T result = database.transaction(() -> {
            if (fresh) {
                database.update(
                        "insert into games (id, kind, name, created_at) values (?, ?, '', ?)",
                        root.id(),
                        root.kind().name(),
                        clock.instant());
            }
            Locked locked = lock(root);
            Summons summons = new Summons();
            Sitting sitting =
                    new Sitting(this, root, clock.instant(), locked.hooked() ? summons::note : appended -> {});
            T outcome = work.apply(sitting);
            sitting.flush();
            describe(sitting, sitting.journal(root), locked, fresh);
            if (locked.hooked()) {
                notices.post(summons, sitting, root);
            }
            touched.addAll(sitting.journals());
            return outcome;
        });
        touched.forEach(journal -> history.remember(journal.ref(), journal.standing()));
        watch.changed(root.id());
        return result;
    }

    private Locked lock(GameRef<?> root) {
        return database.one(
                        "select ended, due_at, exists (select from webhooks where game = games.id) as hooked from games where id = ? and kind = ? for no key update",
                        row -> new Locked(
                                row.getBoolean("ended"), Database.time(row, "due_at"), row.getBoolean("hooked")),
                        root.id(),
                        root.kind().name())
                .orElseThrow(() -> GameRef.notFound(root.kind()));
    }

    /** Keeps the host's list and the timekeeper's diary up to date. */
    private <P> void describe(Sitting sitting, Journal<P> journal, Locked was, boolean fresh) {
        Game<P> game = journal.game();
        boolean ended = journal.kind().over(game.play());
        boolean botsDue =
                journal.ref().clerk() == GameRef.CAMPAIGNS && journal.due().isPresent();
        Instant due = botsDue ? sitting.now() : game.desk().halt().runningDeadline();
        if (fresh || ended != was.ended() || !Objects.equals(due, was.due())) {
            database.update(
                    "update games set name = ?, ended = ?, due_at = ? where id = ?",
                    journal.kind().title(game.play()),
                    ended,
                    due,
                    journal.ref().id());
        }
    }

    /** Drops a game's rows in the projections, and makes them again from its events and its battles'. */
    public void rebuildProjections(GameRef<?> root) {
        write(root, sitting -> {
            projections.clear(root.id());
            reproject(root);
            database.list(
                            "select distinct game from events where game > ? and game < ?",
                            row -> row.getString(1),
                            root.id() + "-",
                            root.id() + ".")
                    .forEach(battle -> reproject(GameRef.parse(GameRef.BATTLES, battle)));
            return true;
        });
    }

    private <P> void reproject(GameRef<P> game) {
        history.replay(game, 0, written -> {
            projections.project(new Appended<>(game, 0, written));
            return true;
        });
    }
}
