package muster.infra.club;

import java.util.Optional;
import java.util.function.Consumer;
import muster.campaign.state.Campaign;
import muster.game.Seat;
import muster.game.Seeds;
import muster.game.desk.TakeKey;
import muster.game.form.Doc;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.seats.Holding;
import muster.infra.seats.Keys;
import muster.infra.seats.Managers;
import muster.infra.seats.Token;
import muster.infra.seats.Tokens;
import muster.infra.store.GameTransaction;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** Lists and unlists campaigns. A listing is a read-only spectator's key whose token is published, so whatever ends that key unlists it. */
public record Listings(Store store, Database database, Tokens tokens, Managers managers) {
    /** A condition on a row of {@code listings}. */
    static final String KEY_LIVES =
            "exists (select from holdings where (game, seat, key) = (listings.game, 'spectator', listings.key))";

    /** As the log and the list of keys have it. */
    private static final String KEY_NAME = "the club's page";

    @Doc("Whether a campaign is on the club's page.")
    public record Listing(
            boolean listed,

            @Doc("While it is listed, the link that opens it for anyone.") @Nullable
            String link,

            @Doc("True if it left the page because its key was ended, or the spectator's seat reassigned.") @Nullable
            Boolean keyEnded) {}

    private record Row(String key, boolean live) {}

    /** It holds no token, so it outlives an unlisting and a new key. */
    static String link(String base, GameRef<Campaign> game) {
        return base + "/#/club/" + game.id();
    }

    /** With no token, the host asks. */
    public Listing read(@Nullable Token manager, GameRef<Campaign> game, String base) {
        managers.require(manager, game);
        return find(game)
                .map(row -> row.live() ? listed(base, game) : new Listing(false, null, true))
                .orElse(new Listing(false, null, null));
    }

    private static Listing listed(String base, GameRef<Campaign> game) {
        return new Listing(true, link(base, game), null);
    }

    /** One that is listed already keeps its key. */
    public Listing list(@Nullable Token manager, GameRef<Campaign> game, String base) {
        change(manager, game, transaction -> {
            if (find(game).filter(Row::live).isPresent()) {
                return;
            }
            boolean byUmpire = managers.hasUmpire(game);
            if (byUmpire) {
                transaction.submit(Seat.UMPIRE, Seat.UMPIRE, new TakeKey(Seat.SPECTATOR, KEY_NAME));
            }
            Keys.SeatKey key = new Keys.SeatKey(Seeds.randomHex(8), KEY_NAME, true, null, byUmpire);
            database.update(
                    "insert into listings values (?, ?, ?) on conflict (game) do update set key = excluded.key, token = excluded.token",
                    game.id(),
                    key.key(),
                    tokens.holdings().link(new Holding(game.id(), Seat.SPECTATOR, key)));
        });
        return listed(base, game);
    }

    public void unlist(@Nullable Token manager, GameRef<Campaign> game) {
        change(
                manager,
                game,
                transaction -> find(game).ifPresent(row -> {
                    store.holdings().endKey(game.id(), Seat.SPECTATOR, row.key());
                    database.update("delete from listings where game = ?", game.id());
                }));
    }

    private void change(@Nullable Token manager, GameRef<Campaign> game, Consumer<GameTransaction> work) {
        managers.publish(manager, game, transaction -> {
            work.accept(transaction);
            return true;
        });
    }

    private Optional<Row> find(GameRef<Campaign> game) {
        return database.one(
                "select key, " + KEY_LIVES + " from listings where game = ?",
                row -> new Row(row.getString(1), row.getBoolean(2)),
                game.id());
    }
}
