package muster.rerun;

import java.time.Instant;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import muster.game.Chance;
import muster.game.Game;
import muster.game.Past;
import muster.wire.Clerk;
import muster.wire.Written;

/** One game's log, as a rerun reads and writes it. */
public interface StoredLog<P> {
    Clerk<P> clerk();

    Game<P> game();

    Past<P> past();

    Instant now();

    /** Replays the entries after one, up to {@code last}. */
    void read(int after, int last, Consumer<Written<P>> reader);

    /** A refused request leaves no trace. {@code chance} is given the log's own. */
    Written<P> append(Clerk.Request request, UnaryOperator<Chance> chance);
}
