package muster.infra.play;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import muster.game.Kind;
import muster.game.Seat;
import muster.game.Submission;
import muster.game.form.Doc;
import muster.infra.db.Database;
import muster.infra.seats.Tokens;
import muster.infra.store.GameRef;
import muster.infra.store.Sitting;
import muster.infra.store.Store;
import muster.wire.Clerk;
import org.jspecify.annotations.Nullable;

/** The host's work: making games, and listing them. */
public final class Foundry {
    private final Store store;
    private final Tokens tokens;
    private final Database database;

    /** A new game, with a token for each seat. This is the only time that they are told. */
    public record Founded(GameRef<?> game, Map<Seat, String> tokens) {}

    @Doc("A campaign, or a battle that stands alone.")
    public record Listed(String id, String name, Instant created, boolean ended, int head) {}

    public record GameList(
            List<Listed> games,

            @Doc("If there are more, pass it as `after`.") @Nullable
            String next) {}

    public Foundry(Store store, Tokens tokens, Database database) {
        this.store = store;
        this.tokens = tokens;
        this.database = database;
    }

    public <P> Founded create(Clerk<P> clerk, ObjectNode setup) {
        Clerk.Request request =
                clerk.request(new Submission(Seat.HOST, Seat.HOST, Catalogue.founding(clerk, setup), List.of()));
        GameRef<P> game = GameRef.fresh(clerk);
        return found(game, sitting -> sitting.submit(game, request));
    }

    /** Stores a game's first entries and its tokens, or nothing. */
    public Founded found(GameRef<?> game, Consumer<Sitting> entries) {
        return store.create(game, sitting -> {
            entries.accept(sitting);
            Map<Seat, String> issued = new LinkedHashMap<>();
            sitting.journal(game)
                    .game()
                    .desk()
                    .seating()
                    .seats()
                    .forEach(seat -> issued.put(seat, tokens.replace(game.id(), seat)));
            return new Founded(game, issued);
        });
    }

    /** Newest first. */
    public GameList list(Kind<?> kind, @Nullable String after, int limit) {
        long below = after == null
                ? Long.MAX_VALUE
                : database.one(
                                "select number from games where id = ? and kind = ?",
                                row -> row.getLong(1),
                                after.replace('\0', ' '),
                                kind.name())
                        .orElseThrow(() -> GameRef.notFound(kind));
        List<Listed> games = database.list(
                """
                select *, (select max((payload ->> 'n')::int) from events where game = games.id and events.name = 'Entry') as head
                from games where kind = ? and number < ? order by number desc limit ?""",
                row -> new Listed(
                        row.getString("id"),
                        row.getString("name"),
                        requireNonNull(Database.time(row, "created_at")),
                        row.getBoolean("ended"),
                        row.getInt("head")),
                kind.name(),
                below,
                limit + 1);
        return games.size() > limit
                ? new GameList(games.subList(0, limit), games.get(limit - 1).id())
                : new GameList(games, null);
    }
}
