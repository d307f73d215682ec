package muster.rerun;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import muster.game.Chance;
import muster.game.Game;
import muster.game.Past;
import muster.wire.Clerk;
import muster.wire.Written;

/** A log that goes on from a stored one, with throwaway dice, and stores nothing. */
public final class TrialLog<P> implements StoredLog<P> {
    private final StoredLog<P> stored;
    private final Chance dice;
    private final int lastStored;
    private final boolean remembers;
    private final List<Written<P>> added = new ArrayList<>();
    private Game<P> game;

    /** @param remembers whether its own entries can be read again, which a long run has no room for */
    public TrialLog(StoredLog<P> stored, Game<P> game, Chance dice, boolean remembers) {
        this.stored = stored;
        this.game = game;
        this.dice = dice;
        this.remembers = remembers;
        lastStored = game.head();
    }

    @Override
    public Clerk<P> clerk() {
        return stored.clerk();
    }

    @Override
    public Game<P> game() {
        return game;
    }

    @Override
    public Past<P> past() {
        return entry -> entry <= lastStored
                ? stored.past().playAt(entry)
                : added.get(entry - lastStored - 1).after().play();
    }

    @Override
    public Instant now() {
        return stored.now();
    }

    @Override
    public void read(int after, int last, Consumer<Written<P>> reader) {
        if (after < lastStored) {
            stored.read(after, Math.min(last, lastStored), reader);
        }
        added.stream()
                .filter(written ->
                        written.entry().n() > after && written.entry().n() <= last)
                .forEach(reader);
    }

    @Override
    public Written<P> append(Clerk.Request request, UnaryOperator<Chance> chance) {
        Written<P> written = clerk().submit(game, past(), request, chance.apply(dice), now());
        game = written.after();
        if (remembers) {
            added.add(written);
        }
        return written;
    }
}
