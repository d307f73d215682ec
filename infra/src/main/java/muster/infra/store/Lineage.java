package muster.infra.store;

import muster.infra.games.GameRef;

/**
 * Stands for one game's log, for as long as this server has seen it do nothing but grow. Whatever is cached by an entry's
 * number must have this in its key, since after the database has gone back the same number can be another entry.
 * Forgetting the game is not enough: a reader who began before that may still fill the cache.
 */
public final class Lineage {
    private final String root;

    Lineage(GameRef<?> game) {
        root = game.root();
    }

    public String root() {
        return root;
    }
}
