package muster.infra.seats;

import java.util.List;
import muster.game.Seat;
import muster.game.Seeds;
import muster.game.Submission;
import muster.game.desk.MakeSignIn;
import muster.game.desk.TakeSeat;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.store.GameTransaction;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** Gives seats and keys to their holders. All of it is done under the game's lock. */
public record Holdings(Store store, Database database) {
    /** A member has a name, and a link's holder has none. */
    public String newHolder(@Nullable String name) {
        String id = Seeds.randomHex(10);
        database.later("insert into holders (id, name, created_at) values (?, ?, ?)", id, name, store.now());
        return id;
    }

    /** Gives the token of a new link, whose holder has nothing else. */
    public String link(Holding holding) {
        String holder = newHolder(null);
        add(holding, holder);
        return linkToken(holding.game(), holder, false);
    }

    /** A token that takes over when it is first used, so that a lost reply locks nobody out. */
    String offer(Caller caller) {
        database.update("delete from tokens where holder = ? and pending", caller.holder());
        return linkToken(caller.game(), caller.holder(), true);
    }

    private String linkToken(String game, String holder, boolean pending) {
        return new NewToken(Token.TokenKind.LINK, store.now())
                .with("game", game)
                .with("holder", holder)
                .with("pending", pending)
                .store(database)
                .text;
    }

    private void add(Holding holding, String holder) {
        Keys.SeatKey key = holding.key();
        database.later(
                "insert into holdings values (?, ?, ?, ?, ?, ?, ?, ?)",
                holding.game(),
                holding.seat(),
                holding.keyId(),
                holder,
                key == null ? null : key.name(),
                holding.readOnly(),
                holding.battle(),
                key != null && key.byUmpire());
    }

    /** The link's holder ends, with his token and his subscriptions. A main holding's keys end too, since whoever saw its link may have made them. */
    void transfer(Holding holding, String from, String to) {
        if (holding.key() == null) {
            store.holdings().endKeys(holding.game(), holding.seat());
        }
        database.later(
                "update holdings set holder = ? where (game, seat, key) = (?, ?, ?)",
                to,
                holding.game(),
                holding.seat(),
                holding.keyId());
        database.later("delete from holders where id = ?", from);
    }

    /** A member takes what a link held. That claims a seat, as the log then says. Keys are their seat's own affair. */
    public void takeOver(GameTransaction transaction, Caller link, Member member) {
        transfer(link.holding(), link.holder(), member.id());
        begin(transaction, link.holding(), member, false);
    }

    /** A member takes a seat, in place of whatever link it had. */
    public Holding seat(GameTransaction transaction, Seat seat, Member member, boolean invited) {
        Holding holding = new Holding(transaction.root().id(), seat, null);
        store.holdings().endSeat(holding.game(), seat);
        add(holding, member.id());
        begin(transaction, holding, member, invited);
        return holding;
    }

    public static void tellOfHostsSignIn(GameTransaction transaction, Holding holding, Member member) {
        GameRef<?> game = transaction.root().member(holding.opens());
        MakeSignIn made = new MakeSignIn(holding.seat(), member.name(), holding.key() != null);
        transaction.submit(game, game.clerk().request(new Submission(Seat.HOST, Seat.HOST, made, List.of())));
    }

    /** After a device has taken a seat. Any other token that came of the host's link may be in the host's hands. */
    public void tellOfHostsTokens(GameTransaction transaction, Holding holding, Token device) {
        if (database.any(
                "select from tokens where holder = ? and hash <> ? and via = 'host' and kind <> 'sign-in' and coalesce(expires_at, 'infinity') > ?",
                device.holder(),
                device.hash(),
                store.now())) {
            tellOfHostsSignIn(transaction, holding, device.requireMember());
        }
    }

    private void begin(GameTransaction transaction, Holding holding, Member member, boolean invited) {
        Keys.SeatKey key = holding.key();
        if (key == null) {
            transaction.submit(holding.seat(), holding.seat(), new TakeSeat(member.name(), invited));
        }
        database.later(
                "insert into tenures values (?, ?, ?, ?, ?, array_remove(array[?, ?]::text[], null), ?)",
                member.id(),
                holding.game(),
                holding.seat(),
                holding.keyId(),
                holding.battle(),
                member.name(),
                key == null ? null : key.name(),
                transaction
                        .head(transaction.root())
                        .desk()
                        .seating()
                        .reassigned()
                        .getOrDefault(holding.seat(), 0));
        // This game's log wouldn't tell of a link that the host made before.
        database.later("delete from tokens where holder = ? and kind = 'sign-in' and via = 'host'", member.id());
    }
}
