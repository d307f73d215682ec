package muster.infra.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.function.Supplier;
import muster.game.Chance;
import muster.game.Die;
import muster.game.Seeds;
import muster.infra.db.Database;
import muster.infra.games.GameRef;

/** The games' seeds, which lie apart from their events until they are revealed. */
final class SeedStore {
    private final Database database;
    private final Supplier<String> source;
    private final Cache<Key, String> known;

    private record Key(GameRef<?> game, String commitment) {}

    SeedStore(Database database, Supplier<String> source, Caches caches) {
        this.database = database;
        this.source = source;
        known = caches.create(
                Caffeine.newBuilder().maximumSize(20_000),
                (key, seed) -> key.game().root());
    }

    Chance of(GameRef<?> game) {
        return new Chance() {
            @Override
            public String commit() {
                String seed = source.get();
                String commitment = Seeds.commitment(seed);
                database.later("insert into seeds values (?, ?, ?)", commitment, game.id(), seed);
                known.put(new Key(game, commitment), seed);
                return commitment;
            }

            /** Only this game's own, so that an import on the same server can never reveal the original's. */
            @Override
            public String reveal(String commitment) {
                Key key = new Key(game, commitment);
                String seed = known.getIfPresent(key);
                if (seed == null) {
                    seed = database.one(
                                    "select seed from seeds where commitment = ? and game = ?",
                                    row -> row.getString(1),
                                    commitment,
                                    game.id())
                            .orElseThrow(() -> new IllegalStateException("The open seed is missing"));
                    known.put(key, seed);
                }
                return seed;
            }

            @Override
            public int face(String commitment, int entry, int k, Die die, String purpose) {
                return Seeds.face(reveal(commitment), entry, k, die);
            }
        };
    }
}
