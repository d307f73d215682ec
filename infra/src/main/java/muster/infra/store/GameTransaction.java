package muster.infra.store;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import muster.battle.Battle;
import muster.campaign.play.handoff.Logs;
import muster.campaign.state.Campaign;
import muster.campaign.state.battles.BattleKey;
import muster.game.Command;
import muster.game.Game;
import muster.game.Past;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Step;
import muster.game.Submission;
import muster.game.desk.Seating;
import muster.infra.axon.PendingEvents;
import muster.infra.games.Appended;
import muster.infra.games.GameRef;
import muster.infra.games.Heads;
import muster.infra.games.StoredLogs;
import muster.wire.Clerk;
import muster.wire.Written;
import org.jspecify.annotations.Nullable;

/** One transaction on a campaign with its battles, or on a lone battle, under that game's lock. */
public final class GameTransaction implements Logs, Heads, StoredLogs {
    private static final int MOST_STAGED = 250;
    private static final int MOST_LENGTH_STAGED = 4_000_000;

    private final Store store;
    private final GameRef<?> root;
    private final Instant now;
    private final WriteListener listener;
    private final Map<String, LockedLog<?>> logs = new LinkedHashMap<>();
    private final List<Appended<?>> staged = new ArrayList<>();
    private final GameLocks.Locked locked;
    private final boolean optimistic;
    private PendingEvents rows = new PendingEvents();
    private GameLocks.Summary summary;
    private boolean alone;
    private boolean tokensEnded;
    private boolean flushed;
    private @Nullable CommittedEntries committed;

    GameTransaction(Store store, GameRef<?> root, GameLocks.Locked locked, boolean optimistic, WriteListener listener) {
        this.store = store;
        this.root = root;
        this.locked = locked;
        this.optimistic = optimistic;
        this.now = store.now();
        this.summary = locked.summary();
        this.listener = listener;
    }

    /** The campaign or lone battle whose lock it holds. */
    public GameRef<?> root() {
        return root;
    }

    public Instant now() {
        return now;
    }

    @Override
    @SuppressWarnings("unchecked") // An id belongs to one kind, which the lock has checked.
    public <P> LockedLog<P> logOf(GameRef<P> game) {
        LockedLog<P> lockedLog = (LockedLog<P>) logs.get(game.id());
        if (lockedLog == null) {
            String head = locked.heads().get(game.id());
            StreamState<P> standing = !flushed && head != null
                    ? store.history().endingWith(game, head)
                    : store.history().latest(game);
            lockedLog = new LockedLog<>(this, game, standing, store.seeds.of(game));
            logs.put(game.id(), lockedLog);
        }
        return lockedLog;
    }

    @Override
    public <P> Game<P> head(GameRef<P> game) {
        return logOf(game).game();
    }

    /** As {@link #head}, for a game that is only looked at, and whose log may be broken. */
    public <P> Game<P> lastUnbroken(GameRef<P> game) {
        return logs.containsKey(game.id()) ? head(game) : store.history().lastUnbroken(game);
    }

    /** The battles that may have a dispute or a proposal open. */
    public List<BattleKey> battlesBeforeTheDesk() {
        return store.log().battlesBeforeTheDesk(root, Integer.MAX_VALUE);
    }

    /** True only if that token held that seat when the lock was won. Both change only under the lock. */
    public boolean admits(String pass) {
        return locked.passes().contains(pass);
    }

    /** Whether it may yet be run again. It can then insert a row without first looking whether that is there. */
    public boolean isOptimistic() {
        return optimistic;
    }

    /** Whether a member who holds a guest general's key gets notices. */
    public boolean hasSubscribedGuests() {
        return locked.guests();
    }

    public boolean deleted() {
        return locked.deleted();
    }

    /** Lets go of a game that this transaction won't touch again, so that a long import stays small. */
    public void release(GameRef<?> game) {
        logs.remove(game.id());
    }

    public Collection<LockedLog<?>> logs() {
        return List.copyOf(logs.values());
    }

    @Override
    public LockedLog<Campaign> campaign() {
        return logOf(root.campaign());
    }

    @Override
    public LockedLog<Battle> battle(BattleKey key) {
        return logOf(root.battle(key));
    }

    /** As {@link #submit(GameRef, Clerk.Request)}, for a command to the campaign or lone battle that the server has made itself. */
    public void submit(Seat seat, Seat by, Command command) {
        submit(root, root.clerk().request(new Submission(seat, by, command, List.of())));
    }

    /** Appends a request, and all that the server then does of itself. */
    public <P> Written<P> submit(GameRef<P> game, Clerk.Request request) {
        return submit(game, request, command -> {});
    }

    /**
     * The same, for a transaction that does nothing else to the game or its tokens. The server can then remember how it left
     * the game, and the streams can have its entries as they are.
     *
     * @param check may refuse the command before the rules see it
     */
    public <P> Written<P> submitAlone(GameRef<P> game, Clerk.Request request, Consumer<Command> check) {
        Written<P> written = submit(game, request, check);
        alone = true;
        committed = flushed || tokensEnded ? null : new CommittedEntries(List.copyOf(staged), locked.passes());
        return written;
    }

    private <P> Written<P> submit(GameRef<P> game, Clerk.Request request, Consumer<Command> check) {
        Written<P> written;
        try {
            written = logOf(game).submit(request, check);
        } catch (Refusal refusal) {
            throw game.explain(refusal, this);
        }
        Step<P> last = logOf(game).completed(written);
        carryOn(() -> game.follow(last, logOf(game), this));
        return written;
    }

    /** Takes up what the bots have left undone. */
    public void resume() {
        carryOn(() -> root.resume(this));
    }

    /** The sender isn't to blame if the server's own command is refused, and its words may be another seat's secret. */
    private static void carryOn(Runnable work) {
        try {
            work.run();
        } catch (Refusal refusal) {
            throw new IllegalStateException("The server's own command was refused", refusal);
        }
    }

    <P> Past<P> past(GameRef<P> game) {
        return entry -> {
            flush();
            return store.history().at(game, entry).play();
        };
    }

    /** Replays entries of a log, this transaction's too. */
    <P> void read(GameRef<P> game, int after, int last, Consumer<Written<P>> reader) {
        flush();
        store.history().uncommitted(game, after, last, reader);
    }

    <P> void stage(Appended<P> appended, long next) {
        staged.add(appended);
        store.checkpoints.offer(appended.game(), appended.written(), next);
        if (locked.subscribed()) {
            listener.appended(appended);
        }
        appended.written().entry().eventsOf(Seating.SeatAdded.class).forEach(added -> {
            tokensEnded = true;
            store.holdings().endSeat(root.id(), added.seat());
        });
        rows.add(appended);
        if (staged.size() >= MOST_STAGED || rows.length() >= MOST_LENGTH_STAGED) {
            flush();
        }
    }

    private void flush() {
        if (!staged.isEmpty()) {
            flushed = true;
            store.projections.project(staged);
            store.log().append(rows);
            staged.clear();
            rows = new PendingEvents();
        }
    }

    void beforeCommit() {
        flush();
        // The host can still delete and restore a game whose log is broken. Nothing more falls due in it.
        boolean broken = logs.isEmpty() && store.history().unbroken(root).broken();
        summary = broken
                ? new GameLocks.Summary(summary.name(), summary.ended(), null)
                : logOf(root).summary();
        if (!summary.equals(locked.summary())) {
            store.locks.update(root, summary);
        }
        if (locked.subscribed() && !locked.deleted() && !broken) {
            listener.beforeCommit(this);
        }
    }

    void afterCommit() {
        logs.values().forEach(log -> store.heads.remember(log.ref(), log.found(), log.standing()));
        if (alone && !tokensEnded) {
            store.locks.remember(root, locked, summary, logs.values());
        } else {
            store.locks.expectNothing(root.id());
        }
        store.notifier.changed(root.id(), committed);
    }
}
