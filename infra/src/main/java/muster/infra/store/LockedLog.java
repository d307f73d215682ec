package muster.infra.store;

import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import muster.campaign.play.handoff.Log;
import muster.game.Chance;
import muster.game.Command;
import muster.game.Game;
import muster.game.Kind;
import muster.game.Past;
import muster.game.Step;
import muster.game.Submission;
import muster.game.desk.Proposals;
import muster.infra.axon.EventLog;
import muster.infra.games.Appended;
import muster.infra.games.GameRef;
import muster.rerun.StoredLog;
import muster.wire.Clerk;
import muster.wire.StoredEntry;
import muster.wire.Written;

/** One game's log, inside the transaction that holds its lock. */
public final class LockedLog<P> implements Log<P>, StoredLog<P> {
    private final GameTransaction transaction;
    private final GameRef<P> ref;
    private final Chance seeds;
    private final StreamState<P> found;
    private StreamState<P> standing;

    LockedLog(GameTransaction transaction, GameRef<P> ref, StreamState<P> standing, Chance seeds) {
        this.transaction = transaction;
        this.ref = ref;
        this.found = standing;
        this.standing = standing;
        this.seeds = seeds;
    }

    public GameRef<P> ref() {
        return ref;
    }

    @Override
    public Kind<P> kind() {
        return ref.kind();
    }

    @Override
    public Game<P> game() {
        return standing.game();
    }

    @Override
    public Optional<Submission> due() {
        return ref.clerk().due(game(), transaction.now());
    }

    @Override
    public Clerk<P> clerk() {
        return ref.clerk();
    }

    @Override
    public Past<P> past() {
        return transaction.past(ref);
    }

    @Override
    public Instant now() {
        return transaction.now();
    }

    @Override
    public void read(int after, int last, Consumer<Written<P>> reader) {
        transaction.read(ref, after, last, reader);
    }

    @Override
    public Written<P> append(Clerk.Request request, UnaryOperator<Chance> chance) {
        return store(clerk().submit(game(), past(), request, chance.apply(seeds), now()));
    }

    @Override
    public Step<P> completed(Step<P> step) {
        // A proposal was checked before the lock was taken.
        return step.after().desk().timeline().rerun() == null
                ? step
                : ref.reruns(transaction).complete(step);
    }

    public boolean isOver() {
        return kind().over(game().play());
    }

    GameLocks.Summary summary() {
        Instant due = ref.mustResume(this)
                ? transaction.now()
                : Stream.concat(
                                Stream.ofNullable(game().desk().halt().runningDeadline()),
                                Proposals.nextDue(kind(), game()).stream())
                        .min(Comparator.naturalOrder())
                        .orElse(null);
        return new GameLocks.Summary(kind().title(game().play()), isOver(), due);
    }

    /** As it stood before this transaction. */
    StreamState<P> found() {
        return found;
    }

    StreamState<P> standing() {
        return standing;
    }

    @Override
    public Written<P> append(Submission submission) {
        return append(ref.clerk().request(submission), UnaryOperator.identity());
    }

    Written<P> submit(Clerk.Request request, Consumer<Command> check) {
        return store(ref.clerk().submit(game(), transaction.past(ref), request, check, seeds, transaction.now()));
    }

    /** Takes an entry that was decided elsewhere, exactly as it is. */
    public void adopt(StoredEntry entry) {
        store(ref.clerk().replay(game(), transaction.past(ref), entry));
    }

    private Written<P> store(Written<P> written) {
        Appended<P> appended = new Appended<>(ref, standing.next(), written);
        standing = new StreamState<>(written.after(), standing.next() + EventLog.length(written.stored()));
        transaction.stage(appended, standing.next());
        return written;
    }
}
