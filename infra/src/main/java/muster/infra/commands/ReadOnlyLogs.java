package muster.infra.commands;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import muster.game.Chance;
import muster.game.Game;
import muster.game.Past;
import muster.infra.games.GameRef;
import muster.infra.games.StoredLogs;
import muster.infra.seats.GameAccess;
import muster.infra.store.Store;
import muster.rerun.StoredLog;
import muster.wire.Clerk;
import muster.wire.Written;

/** The committed logs, for a rerun that is only tried. Each stays as it was first found. */
final class ReadOnlyLogs implements StoredLogs {
    private final Store store;
    private final Map<GameRef<?>, StoredLog<?>> logs = new HashMap<>();

    <P> ReadOnlyLogs(Store store, GameAccess<P> access) {
        this.store = store;
        logs.put(access.ref(), new Committed<>(store, access.ref(), access.game()));
    }

    @Override
    @SuppressWarnings("unchecked") // Each log is under its own game.
    public <P> StoredLog<P> logOf(GameRef<P> game) {
        return (StoredLog<P>) logs.computeIfAbsent(
                game, any -> new Committed<>(store, game, store.history().head(game)));
    }

    private record Committed<P>(Store store, GameRef<P> ref, Game<P> game) implements StoredLog<P> {
        @Override
        public Clerk<P> clerk() {
            return ref.clerk();
        }

        @Override
        public Past<P> past() {
            return store.history().past(ref);
        }

        @Override
        public Instant now() {
            return store.now();
        }

        @Override
        public void read(int after, int last, Consumer<Written<P>> reader) {
            store.history().between(ref, after, last, written -> {
                reader.accept(written);
                return true;
            });
        }

        @Override
        public Written<P> append(Clerk.Request request, UnaryOperator<Chance> chance) {
            throw new IllegalStateException("A trial stores nothing");
        }
    }
}
