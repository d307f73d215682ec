package muster.infra.store;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Predicate;
import muster.game.Game;
import muster.game.Past;
import muster.game.Refusal;
import muster.infra.axon.EventLog;
import muster.infra.games.GameRef;
import muster.infra.games.Heads;
import muster.wire.Written;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Any game's state at any entry: the nearest checkpoint, plus the events since. */
public final class History implements Heads {
    /** The entries between two checkpoints. The news is kept by the same blocks. */
    public static final int BLOCK = 128;

    private static final Logger LOG = LoggerFactory.getLogger(History.class);

    private final EventLog log;
    private final Checkpoints checkpoints;
    private final HeadCache heads;
    private final Caches caches;

    /** Where replays have lately started and stopped, so that the next question about that year, or a reader's next page, needs no checkpoint. */
    private final Cache<Stop, StreamState<?>> stops;

    private record Stop(Lineage lineage, int entry) {}

    /**
     * A game as far as its entries follow each other.
     *
     * @param next the sequence number that follows those
     * @param broken whether more are stored, which don't follow. Earlier releases could store such entries
     */
    public record Unbroken<P>(Game<P> game, long next, boolean broken) {}

    History(EventLog log, Checkpoints checkpoints, HeadCache heads, Caches caches) {
        this.log = log;
        this.checkpoints = checkpoints;
        this.heads = heads;
        this.caches = caches;
        stops = caches.create(
                Caffeine.newBuilder()
                        .maximumSize(200)
                        .expireAfterWrite(Duration.ofMinutes(1))
                        .softValues(),
                (stop, state) -> stop.lineage().root());
    }

    /** The game as it stands. One that doesn't exist has no entries, and one whose log is broken is refused. */
    @Override
    public <P> Game<P> head(GameRef<P> game) {
        return whole(game, reach(game, true)).game();
    }

    public <P> Unbroken<P> unbroken(GameRef<P> game) {
        return reach(game, true);
    }

    /** As {@link #head}, or as it stood before the break in its log. */
    public <P> Game<P> lastUnbroken(GameRef<P> game) {
        return unbroken(game).game();
    }

    /** As {@link #head}, for a transaction, whose entries must not be remembered before they are committed. */
    <P> StreamState<P> latest(GameRef<P> game) {
        return whole(game, reach(game, false));
    }

    /** For one who knows the hash of the last stored entry, and so can spare a query. */
    <P> StreamState<P> endingWith(GameRef<P> game, String hash) {
        return hash.equals(GameLocks.NO_ENTRY)
                ? StreamState.blank(game)
                : heads.now(game).filter(known -> hash.equals(known.hash())).orElseGet(() -> latest(game));
    }

    private static <P> StreamState<P> whole(GameRef<P> game, Unbroken<P> reached) {
        if (reached.broken()) {
            throw new Refusal(
                    Refusal.Ground.CONFLICT,
                    "broken-log",
                    "This " + game.kind().name() + "'s log is broken after entry "
                            + reached.game().head()
                            + ": the database lost some entries, and the later ones were played as if it still had them."
                            + " The host can set it up again from an archive of the unbroken part. See 'A broken log' in docs/operating.md.");
        }
        return new StreamState<>(reached.game(), reached.next());
    }

    /** Goes on from what is remembered, once the database has confirmed that it holds that entry. */
    private <P> Unbroken<P> reach(GameRef<P> game, boolean committed) {
        StreamState<P> from = heads.now(game).orElseGet(() -> checkpoints.nearest(game, Integer.MAX_VALUE));
        while (true) {
            int head = from.game().head();
            EventLog.Extent stored = log.extent(game.id(), head);
            if (!Objects.equals(stored.hash(), from.hash())) {
                LOG.warn(
                        "The database has gone back: it has lost entry {} of {} {}. The game goes on from what is stored.",
                        head,
                        game.kind().name(),
                        game.id());
                caches.forget(game.root());
                from = checkpoints.nearest(game, Integer.MAX_VALUE);
                continue;
            }
            StreamState<P> end = stored.last() == head ? from : fold(game, from, written -> true, true);
            if (committed) {
                heads.remember(game, from, end);
            }
            boolean fellShort = end.game().head() < stored.last();
            // It also falls short if the database goes back just now.
            if (!fellShort || (end.game().head() == head && stored.equals(log.extent(game.id(), head)))) {
                return new Unbroken<>(end.game(), end.next(), fellShort);
            }
            from = end;
        }
    }

    /** It must come after {@link #head}, and before the entries that will be cached under it are read. */
    public Lineage lineage(GameRef<?> game) {
        return heads.lineage(game);
    }

    /** The hash of an entry, or null if there is none. It must come after {@link #head}. */
    public @Nullable String hashOf(GameRef<?> game, int entry) {
        StreamState<?> held = heads.at(game, entry).orElse(null);
        return held == null ? log.extent(game.id(), entry).hash() : held.hash();
    }

    public <P> Game<P> at(GameRef<P> game, int entry) {
        return standingAt(game, entry).game();
    }

    private <P> StreamState<P> standingAt(GameRef<P> game, int entry) {
        StreamState<P> state = heads.at(game, entry).orElseGet(() -> checkpoints.nearest(game, entry));
        if (state.game().head() != entry) {
            state = fold(game, state, written -> written.entry().n() < entry, true);
        }
        if (state.game().head() != entry) {
            throw new Outdated();
        }
        return state;
    }

    public <P> Past<P> past(GameRef<P> game) {
        return entry -> at(game, entry).play();
    }

    /** Replays the committed entries after one, for as long as the reader says to go on. */
    public <P> void replay(GameRef<P> game, int after, Predicate<Written<P>> reader) {
        Lineage lineage = lineage(game);
        @SuppressWarnings("unchecked") // A lineage is one game's.
        StreamState<P> stop = (StreamState<P>) stops.getIfPresent(new Stop(lineage, after));
        StreamState<P> start = stop == null ? standingAt(game, after) : stop;
        stops.put(new Stop(lineage, after), start);
        StreamState<P> end = fold(game, start, reader, false);
        stops.put(new Stop(lineage, end.game().head()), end);
    }

    /** The same, up to the entry {@code last}, which the caller has seen to be stored. */
    public <P> void between(GameRef<P> game, int after, int last, Predicate<Written<P>> reader) {
        AtomicBoolean more = new AtomicBoolean(after < last);
        if (more.get()) {
            replay(game, after, written -> {
                more.set(reader.test(written) && written.entry().n() < last);
                return more.get();
            });
        }
        if (more.get()) {
            throw new Outdated();
        }
    }

    /** As {@link #between}, within a transaction, so nothing that it reads is remembered. */
    <P> void uncommitted(GameRef<P> game, int after, int last, Consumer<Written<P>> reader) {
        if (after < last) {
            fold(
                    game,
                    standingAt(game, after),
                    written -> {
                        reader.accept(written);
                        return written.entry().n() < last;
                    },
                    false);
        }
    }

    /** It stops before an entry that doesn't follow the one before. With {@code saving} it makes checkpoints as it goes. */
    <P> StreamState<P> fold(GameRef<P> game, StreamState<P> from, Predicate<Written<P>> reader, boolean saving) {
        AtomicReference<StreamState<P>> now = new AtomicReference<>(from);
        AtomicReference<Game<P>> before = new AtomicReference<>(from.game());
        // A take-back returns to the state before the last entry, which is still at hand.
        Past<P> past = entry -> {
            Game<P> last = requireNonNull(before.get());
            return (last.head() == entry ? last : at(game, entry)).play();
        };
        log.read(game.id(), from.next(), read -> {
            Game<P> state = requireNonNull(now.get()).game();
            if (!Objects.equals(read.entry().body().path("prev").textValue(), state.hash())) {
                return false;
            }
            Written<P> written = game.clerk().replay(state, past, read.entry());
            before.set(written.before());
            now.set(new StreamState<>(written.after(), read.next()));
            // After an upgrade there are none, and the first long fold makes them again.
            if (saving) {
                checkpoints.offer(game, written, read.next());
            }
            return reader.test(written);
        });
        return requireNonNull(now.get());
    }
}
