package muster.game;

import static java.util.Objects.requireNonNull;

/** One entry, with the game on either side of it. */
public interface Step<P> {
    /** One that is in no log, as in a trial. */
    record Unstored<P>(Game<P> before, Entry entry, Game<P> after) implements Step<P> {}

    Game<P> before();

    Entry entry();

    Game<P> after();

    default Citation citation() {
        return new Citation(entry().n(), requireNonNull(after().hash()));
    }
}
