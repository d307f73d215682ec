package muster.wire;

import muster.game.Entry;
import muster.game.Game;
import muster.game.Step;

/** One entry in both its forms, with the game on either side of it. */
public record Written<P>(Game<P> before, Entry entry, StoredEntry stored, Game<P> after) implements Step<P> {}
