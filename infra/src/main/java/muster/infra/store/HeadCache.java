package muster.infra.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import muster.infra.games.GameRef;

/** Each game as this server last saw it committed. The database may since have gone on, or gone back. */
final class HeadCache {
    private final IndexBacklog backlog;
    private final Cache<GameRef<?>, Held> held;

    /** A game as it stands, and as it stood one command before, which is where its followers are. */
    private record Held(StreamState<?> now, StreamState<?> before, Lineage lineage) {}

    HeadCache(IndexBacklog backlog, Caches caches) {
        held = caches.create(Caffeine.newBuilder().maximumSize(4_000).softValues(), (game, known) -> game.root());
        this.backlog = backlog;
    }

    private Optional<Held> find(GameRef<?> game) {
        return Optional.ofNullable(held.getIfPresent(game));
    }

    @SuppressWarnings("unchecked") // The key names the kind.
    <P> Optional<StreamState<P>> now(GameRef<P> game) {
        return find(game).map(known -> (StreamState<P>) known.now());
    }

    @SuppressWarnings("unchecked") // The key names the kind.
    <P> Optional<StreamState<P>> at(GameRef<P> game, int entry) {
        return find(game).stream()
                .flatMap(known -> Stream.of(known.now(), known.before()))
                .filter(state -> state.game().head() == entry)
                .findFirst()
                .map(state -> (StreamState<P>) state);
    }

    Lineage lineage(GameRef<?> game) {
        return find(game).map(Held::lineage).orElseGet(() -> new Lineage(game));
    }

    /** Takes a committed state, and the one from which it was reached. */
    void remember(GameRef<?> game, StreamState<?> from, StreamState<?> reached) {
        if (reached.next() > 0) {
            held.asMap().compute(game, (key, known) -> {
                backlog.grew(
                        game,
                        known == null ? 0 : known.now().game().head(),
                        reached.game().head());
                if (known != null && known.now().next() >= reached.next()) {
                    return known;
                }
                return known != null && Objects.equals(known.now().hash(), from.hash())
                        ? new Held(reached, known.now(), known.lineage())
                        : new Held(reached, reached, new Lineage(game));
            });
        }
    }
}
