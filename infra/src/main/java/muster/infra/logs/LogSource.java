package muster.infra.logs;

import java.util.function.Predicate;
import muster.game.Game;
import muster.infra.games.GameRef;
import muster.infra.games.Heads;
import muster.wire.Written;

/** A game's entries with their states, and its battles', whether the store holds them or an archive. It knows every secret. */
public interface LogSource extends Heads {
    /** The game as it stood after that entry. */
    <P> Game<P> at(GameRef<P> game, int entry);

    /** Replays the entries after {@code after}, through {@code last}, for as long as the reader says to go on. */
    <P> void between(GameRef<P> game, int after, int last, Predicate<Written<P>> reader);

    /**
     * Gives the reader every entry that the search describes, and perhaps others, for as long as it says to go on. Nothing
     * is replayed. Some may be newer than a head that was read before.
     */
    void search(Search search, Predicate<IndexedEntry> reader);
}
