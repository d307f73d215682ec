package muster.infra.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import muster.game.Game;
import muster.game.Seeds;
import muster.game.desk.Rewound;
import muster.infra.db.Database;
import muster.wire.Json;
import muster.wire.Written;

/** Saved states, so that no read folds more than a short run of entries. Losing them all loses nothing. */
final class Checkpoints {
    private static final int EVERY = 128;
    private static final String RELEASE = release();

    private final Database database;

    Checkpoints(Database database) {
        this.database = database;
        database.update("delete from checkpoints where release <> ?", RELEASE);
    }

    /** Any change to the code may change the state's form, so a release is told by its classes and not by its number. */
    private static String release() {
        try (JarFile jar = new JarFile(new File(
                Game.class.getProtectionDomain().getCodeSource().getLocation().toURI()))) {
            String classes = jar.stream()
                    .filter(entry -> entry.getName().startsWith("muster/"))
                    .map(entry -> entry.getName() + entry.getCrc())
                    .sorted()
                    .collect(Collectors.joining());
            // Only the self-contained jar holds every module.
            return classes.contains("muster/infra/")
                    ? Seeds.sha256(classes.getBytes(UTF_8)).substring(0, 16)
                    : Seeds.randomHex(8);
        } catch (IOException | URISyntaxException notAJar) {
            return Seeds.randomHex(8);
        }
    }

    /** Also after every rewind, so that finding one old state never has to find another. */
    <P> void offer(GameRef<P> game, Written<P> written, long next) {
        int n = written.entry().n();
        if (n % EVERY == 0 || !written.entry().eventsOf(Rewound.class).isEmpty()) {
            database.update(
                    "insert into checkpoints values (?, ?, ?, ?, ?) on conflict do nothing",
                    game.id(),
                    RELEASE,
                    n,
                    next,
                    Json.text(game.clerk().save(written.after())));
        }
    }

    /** The latest state at or before an entry. */
    <P> Standing<P> nearest(GameRef<P> game, int entry) {
        return database.one(
                        "select state, sequence from checkpoints where game = ? and release = ? and entry <= ? order by entry desc limit 1",
                        row -> new Standing<>(game.clerk().restore(Json.parse(row.getString(1))), row.getLong(2)),
                        game.id(),
                        RELEASE,
                        entry)
                .orElseGet(() -> new Standing<>(Game.blank(game.kind()), 0));
    }
}
