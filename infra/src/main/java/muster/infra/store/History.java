package muster.infra.store;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import muster.game.Game;
import muster.game.Past;
import muster.infra.axon.EventLog;
import muster.wire.Written;

/** Any game's state at any entry: the nearest checkpoint, plus the events since. */
public final class History {
    private final EventLog log;
    private final Checkpoints checkpoints;

    /** Only what is committed. It may be behind another server, so every use reads the stream's tail. */
    private final Cache<String, Standing<?>> heads =
            Caffeine.newBuilder().maximumSize(2_000).softValues().build();

    History(EventLog log, Checkpoints checkpoints) {
        this.log = log;
        this.checkpoints = checkpoints;
    }

    /** The game as it stands. One that doesn't exist has no entries. */
    public <P> Game<P> head(GameRef<P> game) {
        Standing<P> standing = latest(game);
        remember(game, standing);
        return standing.game();
    }

    @SuppressWarnings("unchecked") // The key names the kind.
    <P> Standing<P> latest(GameRef<P> game) {
        Standing<P> known = (Standing<P>) heads.getIfPresent(key(game));
        return fold(game, known == null ? checkpoints.nearest(game, Integer.MAX_VALUE) : known, written -> true, true);
    }

    void remember(GameRef<?> game, Standing<?> standing) {
        if (standing.next() > 0) {
            heads.asMap().merge(key(game), standing, (held, offered) -> held.next() >= offered.next() ? held : offered);
        }
    }

    private static String key(GameRef<?> game) {
        return game.kind().name() + game.id();
    }

    public <P> Game<P> at(GameRef<P> game, int entry) {
        return standingAt(game, entry).game();
    }

    private <P> Standing<P> standingAt(GameRef<P> game, int entry) {
        Standing<P> nearest = checkpoints.nearest(game, entry);
        return nearest.game().head() == entry
                ? nearest
                : fold(game, nearest, written -> written.entry().n() < entry, true);
    }

    public <P> Past<P> past(GameRef<P> game) {
        return entry -> at(game, entry).play();
    }

    /** Replays the entries after one, for as long as the reader says to go on. */
    public <P> void replay(GameRef<P> game, int after, Predicate<Written<P>> reader) {
        fold(game, standingAt(game, after), reader, false);
    }

    private <P> Standing<P> fold(GameRef<P> game, Standing<P> from, Predicate<Written<P>> reader, boolean saving) {
        AtomicReference<Standing<P>> now = new AtomicReference<>(from);
        log.read(game.id(), from.next(), read -> {
            Written<P> written = game.clerk().replay(requireNonNull(now.get()).game(), past(game), read.entry());
            now.set(new Standing<>(written.after(), read.next()));
            // After an upgrade there are none, and the first long fold makes them again.
            if (saving) {
                checkpoints.offer(game, written, read.next());
            }
            return reader.test(written);
        });
        return requireNonNull(now.get());
    }
}
