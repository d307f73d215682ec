package muster.infra.store;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import muster.game.Chance;
import muster.game.Die;
import muster.game.Seeds;
import muster.infra.db.Database;

/** One game's seeds, which lie apart from its events until they are revealed. */
final class SeedVault implements Chance {
    private final Database database;
    private final String game;
    private final Supplier<String> source;
    private final Map<String, String> fetched = new HashMap<>();

    SeedVault(Database database, String game, Supplier<String> source) {
        this.source = source;
        this.database = database;
        this.game = game;
    }

    @Override
    public String commit() {
        String seed = source.get();
        String commitment = Seeds.commitment(seed);
        database.update("insert into seeds values (?, ?, ?)", commitment, game, seed);
        fetched.put(commitment, seed);
        return commitment;
    }

    /** Only this game's own, so that an import on the same server can never reveal the original's. */
    @Override
    public String reveal(String commitment) {
        return fetched.computeIfAbsent(
                commitment,
                key -> database.one(
                                "select seed from seeds where commitment = ? and game = ?",
                                row -> row.getString(1),
                                key,
                                game)
                        .orElseThrow(() -> new IllegalStateException("The open seed is missing")));
    }

    @Override
    public int face(String commitment, int entry, int k, Die die, String purpose) {
        return Seeds.face(reveal(commitment), entry, k, die);
    }
}
