package muster.infra.games;

import muster.game.Game;

/** Gives games' present states: those that are committed, those in a transaction, or those that an archive has reached. */
public interface Heads {
    <P> Game<P> head(GameRef<P> game);
}
