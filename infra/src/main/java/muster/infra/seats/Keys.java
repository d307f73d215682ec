package muster.infra.seats;

import static java.util.Objects.requireNonNull;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import muster.battle.Battle;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Seeds;
import muster.game.desk.TakeKey;
import muster.game.desk.Umpiring;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** A seat's further tokens, each with a name. They end when its main token does. */
public record Keys(Store store, Database database, Tokens tokens) {
    private static final int MOST_FOR_A_SEAT = 50;

    public record KeySetup(
            @Doc("Whose it is. Each entry that it sends has this as its `person`.") @Range(min = 1, max = 100)
            String name,

            @Doc("If true, it gets 403 for anything that writes.") @Default("false")
            boolean readOnly,

            @Doc("A battle's id. The key is then a guest general's, and gets 403 from the rest of the campaign.")
            @Nullable
            String battle) {}

    @Doc("One of a seat's further tokens.")
    public record SeatKey(
            @Doc("Its id, by which it is ended.") String key,
            String name,
            boolean readOnly,
            @Nullable String battle,

            @Doc("Whether the umpire made it for this other seat.")
            boolean byUmpire) {
        static @Nullable SeatKey of(ResultSet row) throws SQLException {
            String key = row.getString("key");
            return key.isEmpty()
                    ? null
                    : new SeatKey(
                            key,
                            row.getString("name"),
                            row.getBoolean("read_only"),
                            row.getString("battle"),
                            row.getBoolean("by_umpire"));
        }
    }

    public record KeyList(List<SeatKey> keys) {}

    /** {@code opens} is the game that its link leads to. */
    public record Issued(String key, String token, GameRef<?> opens) {}

    private void admit(Caller caller, GameRef<?> game, Seat seat) {
        GameAccess.of(store, caller, game);
        caller.requireMain();
        if (!caller.seat().equals(seat) && !caller.seat().equals(Seat.UMPIRE)) {
            throw Refusal.notYours("A seat's keys are for its own player, or the umpire.");
        }
        store.history().head(game.rootRef()).desk().seating().requireSeat(seat);
    }

    /** With no umpire, somebody must still be able to end a spectator's key whose id is lost. */
    private void admitHost(GameRef<?> game, Seat seat) {
        store.requireRoot(game);
        if (!seat.equals(Seat.SPECTATOR)
                || store.history().head(game.rootRef()).desk().seating().umpire() != Umpiring.NONE) {
            throw Refusal.notYours("The host manages only the spectator's keys, in a game with no umpire.");
        }
    }

    /** One that the umpire makes for another seat is a public entry. */
    public Issued issue(Caller caller, GameRef<?> game, Seat seat, KeySetup setup) {
        admit(caller, game, seat);
        GameRef<?> root = game.rootRef();
        GameRef<?> opens = setup.battle() == null ? root : guestsBattle(caller, root, seat, setup.battle());
        boolean byUmpire = !caller.seat().equals(seat);
        return tokens.write(caller, root, transaction -> {
            // Counted apart, so that a seat's holders can't use up the umpire's.
            Refusal.unless(
                    of(root, seat).stream()
                                    .filter(key -> key.byUmpire() == byUmpire)
                                    .count()
                            < MOST_FOR_A_SEAT,
                    "too-many-keys",
                    "A seat may have " + MOST_FOR_A_SEAT + " keys. End one first.");
            if (byUmpire) {
                transaction.submit(Seat.UMPIRE, Seat.UMPIRE, new TakeKey(seat, setup.name()));
            }
            SeatKey key = new SeatKey(
                    Seeds.randomHex(8),
                    setup.name(),
                    setup.readOnly(),
                    setup.battle() == null ? null : opens.id(),
                    byUmpire);
            return new Issued(key.key(), tokens.holdings().link(new Holding(root.id(), seat, key)), opens);
        });
    }

    /** Whoever asks must be able to see it, so that a refusal tells nothing of a battle under fog. */
    private GameRef<?> guestsBattle(Caller caller, GameRef<?> root, Seat seat, String id) {
        GameRef<Battle> battle = GameRef.parse(GameRef.BATTLES, id);
        if (battle.isRoot() || !battle.root().equals(root.id())) {
            throw GameRef.notFound(battle.kind());
        }
        GameAccess<Battle> access = GameAccess.of(store, caller, battle);
        Refusal.unless(
                access.game().seats(battle.kind()).contains(seat),
                "no-such-side",
                "'" + seat + "' has no part in that battle.");
        return battle;
    }

    private List<SeatKey> of(GameRef<?> root, Seat seat) {
        return database.list(
                "select * from holdings where game = ? and seat = ? and key <> '' order by name, key",
                row -> requireNonNull(SeatKey.of(row)),
                root.id(),
                seat);
    }

    /** With no caller, the host asks. A guest's key is left out for an umpire from whom the fog hides its battle. */
    private List<SeatKey> withinReach(@Nullable Caller caller, GameRef<?> game, Seat seat) {
        if (caller == null) {
            admitHost(game, seat);
            return of(game.rootRef(), seat);
        }
        admit(caller, game, seat);
        return of(game.rootRef(), seat).stream()
                .filter(key -> {
                    String battle = key.battle();
                    return battle == null
                            || Refusal.passes(
                                    () -> GameAccess.of(store, caller, GameRef.parse(GameRef.BATTLES, battle)));
                })
                .toList();
    }

    private static boolean isSpectator(@Nullable Caller caller) {
        return caller != null && caller.seat().equals(Seat.SPECTATOR);
    }

    /** Many share the spectator's token, so it is shown no key. Only a key's maker then knows the id that ends it. */
    public KeyList list(@Nullable Caller caller, GameRef<?> game, Seat seat) {
        List<SeatKey> keys = withinReach(caller, game, seat);
        return new KeyList(isSpectator(caller) ? List.of() : keys);
    }

    /** Under the game's lock, which also wakes the streams that it then closes. */
    public void end(@Nullable Caller caller, GameRef<?> game, Seat seat, String key) {
        SeatKey ending = withinReach(caller, game, seat).stream()
                .filter(held -> held.key().equals(key))
                .findFirst()
                .orElseThrow(() -> new Refusal(Refusal.Ground.NOT_FOUND, "no-such-key", "That seat has no such key."));
        if (ending.byUmpire() && isSpectator(caller)) {
            throw Refusal.notYours("The umpire made that key, and only he may end it.");
        }
        tokens.write(caller, game, transaction -> {
            store.holdings().endKey(game.root(), seat, key);
            return true;
        });
    }
}
