package muster.infra.store;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import muster.infra.games.GameRef;

/** The games whose index is to be brought up to date in the background, so that no reader has much to wait for. */
final class IndexBacklog {
    private static final int MOST_ENTRIES = 4_096;

    /** Each of a campaign's entries may stand for many of its battles'. */
    private static final int MOST_WITH_BATTLES = 128;

    private final Set<GameRef<?>> roots = ConcurrentHashMap.newKeySet();

    /** Takes word that a game's committed head has moved. */
    void grew(GameRef<?> game, int from, int head) {
        int most = game.hasBattles() ? MOST_WITH_BATTLES : MOST_ENTRIES;
        if (head / most > from / most) {
            add(game);
        }
    }

    void add(GameRef<?> game) {
        roots.add(game.rootRef());
    }

    Optional<GameRef<?>> take() {
        return roots.stream().findAny().filter(roots::remove);
    }
}
