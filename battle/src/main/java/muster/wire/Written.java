package muster.wire;

import muster.game.Entry;
import muster.game.Game;
import muster.game.Step;

/** One entry in both its forms, with the game on either side of it. */
public record Written<P>(Game<P> before, Entry entry, StoredEntry stored, Game<P> after) implements Step<P> {
    /** Whether that event holds sealed text, which doesn't open with the game. */
    public boolean seals(int event) {
        return !Seals.in(stored.body().get("events").get(event)).isEmpty();
    }
}
