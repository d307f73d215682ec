package muster.infra.store;

import java.util.Optional;
import muster.campaign.play.handoff.Log;
import muster.game.Chance;
import muster.game.Game;
import muster.game.Kind;
import muster.game.Submission;
import muster.infra.axon.Appended;
import muster.infra.axon.EventLog;
import muster.wire.Clerk;
import muster.wire.StoredEntry;
import muster.wire.Written;

/** One game's log, inside the transaction that holds its lock. */
public final class Journal<P> implements Log<P> {
    private final Sitting sitting;
    private final GameRef<P> ref;
    private final Chance seeds;
    private Standing<P> standing;

    Journal(Sitting sitting, GameRef<P> ref, Standing<P> standing, Chance seeds) {
        this.sitting = sitting;
        this.ref = ref;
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
        return ref.clerk().due(game(), sitting.now());
    }

    Standing<P> standing() {
        return standing;
    }

    @Override
    public Written<P> append(Submission submission) {
        return append(ref.clerk().request(submission));
    }

    public Written<P> append(Clerk.Request request) {
        return store(ref.clerk().submit(game(), sitting.past(ref), request, seeds, sitting.now()));
    }

    /** Takes an entry that was decided elsewhere, exactly as it is. */
    public void adopt(StoredEntry entry) {
        store(ref.clerk().replay(game(), sitting.past(ref), entry));
    }

    private Written<P> store(Written<P> written) {
        Appended<P> appended = new Appended<>(ref, standing.next(), written);
        standing = new Standing<>(written.after(), standing.next() + EventLog.length(written.stored()));
        sitting.stage(appended, standing.next());
        return written;
    }
}
