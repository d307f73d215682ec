package muster.infra.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import muster.campaign.state.Engagement;
import muster.game.Game;
import muster.game.Seeds;
import muster.game.desk.Rewound;
import muster.infra.axon.EventsTable;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.wire.Json;
import muster.wire.Written;

/** Saved states, so that no read folds more than a short run of entries. Losing them all loses nothing. */
public record Checkpoints(Database database, Volumes volumes) {

    public static final String RELEASE = release();

    private static final String NEAREST = """
            select state, sequence from checkpoints where game = ? and release = ? and entry <= ? and hash = %s
            order by entry desc limit 1""".formatted(EventsTable.hash("checkpoints.game", "checkpoints.entry"));

    private static final String BEFORE =
            """
            insert into checkpoints select next.game, given.release, next.entry - 1, %s, given.state, given.hash
            from (values (?::text, ?::text, ?::text)) as given (release, state, hash), (values (?::text, ?::int)) as next (game, entry)
            where %s = ? on conflict do nothing""".formatted(EventsTable.sequence("next.game", "next.entry"), EventsTable.hash("next.game", "next.entry"));

    void dropOtherReleases() {
        database.update("delete from checkpoints where release <> ?", RELEASE);
        database.update("delete from checkpoint_volumes where release <> ?", RELEASE);
    }

    /** A game's, and its battles'. Its volumes stay, since a state in another server's memory may name them. */
    void clear(GameRef<?> root) {
        database.update("delete from checkpoints where game >= ? and game < ?", root.id(), root.idsEnd());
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

    /**
     * Also after a rewind, so that finding one old state never has to find another. A take-back needs none, since a fold
     * has just passed its state, unless the entry that it takes back has a checkpoint.
     */
    <P> void offer(GameRef<P> game, Written<P> written, long next) {
        int n = written.entry().n();
        boolean rewound = !written.entry().eventsOf(Rewound.class).isEmpty();
        if (n % History.BLOCK == 0 || (rewound && (!written.stored().takesBack() || n % History.BLOCK == 1))) {
            database.later(
                    "insert into checkpoints values (?, ?, ?, ?, ?, ?) on conflict do nothing",
                    game.id(),
                    RELEASE,
                    n,
                    next,
                    save(game, written.after()),
                    written.stored().hash());
        }
    }

    /** The state before a stored entry, from which a reader is likely to start. */
    <P> void keepBefore(GameRef<P> game, Written<P> written) {
        Game<P> state = written.before();
        database.later(
                BEFORE,
                RELEASE,
                save(game, state),
                state.hash(),
                game.id(),
                written.entry().n(),
                written.stored().hash());
    }

    private <P> String save(GameRef<P> game, Game<P> state) {
        ObjectNode saved = Json.object();
        ArrayNode hashes = saved.putArray("volumes");
        volumes.shelve(game.id(), game.volumes(state.play())).forEach(hashes::add);
        return Json.text(saved.set("game", game.clerk().save(with(state, game.withVolumes(state.play(), List.of())))));
    }

    private <P> Game<P> load(GameRef<P> game, JsonNode saved) {
        Game<P> state = game.clerk().restore(saved.get("game"));
        List<List<Engagement>> shelved = saved.get("volumes")
                .valueStream()
                .map(hash -> volumes.volume(game.id(), hash.asText()))
                .toList();
        return with(state, game.withVolumes(state.play(), shelved));
    }

    private static <P> Game<P> with(Game<P> state, P play) {
        return new Game<>(state.head(), state.hash(), state.desk(), play);
    }

    /** The latest state at or before an entry. One that was saved just as the database went back may be of a lost entry. */
    <P> StreamState<P> nearest(GameRef<P> game, int entry) {
        return database.one(NEAREST, row -> Map.entry(row.getString(1), row.getLong(2)), game.id(), RELEASE, entry)
                .map(saved -> new StreamState<>(load(game, Json.parse(saved.getKey())), saved.getValue()))
                .orElseGet(() -> StreamState.blank(game));
    }
}
