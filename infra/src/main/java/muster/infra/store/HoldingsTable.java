package muster.infra.store;

import muster.game.Seat;
import muster.infra.axon.EventsTable;
import muster.infra.db.Database;

/** Ends holdings, under their game's lock. A link's holder ends with his, and so do his token and his subscriptions. */
public record HoldingsTable(Database database) {
    private static final String END = """
            with ended as (delete from holdings where game = ? and seat = ? and %%s returning *),
              closed as (
                update tenures set until = %s
                where until is null and (game, seat, key) in (select game, seat, key from ended))
            delete from holders where name is null and id in (select holder from ended)""".formatted(EventsTable.lastNumber("tenures.game"));

    /** With its keys. */
    public void endSeat(String root, Seat seat) {
        // Subscriptions before their notices, as the dispatcher locks them.
        database.later("""
                delete from subscriptions where holder = (
                    select holder from holdings join holders on id = holder
                    where (game, seat, key) = (?, ?, '') and holders.name is null)""", root, seat);
        database.update(END.formatted("true"), root, seat);
    }

    /** Whoever had the umpire's seat may have made them. */
    public void endInvitations(String root) {
        database.update("delete from tokens where game = ? and kind = 'invitation'", root);
    }

    public void endKeys(String root, Seat seat) {
        database.update(END.formatted("key <> ''"), root, seat);
    }

    public void endKey(String root, Seat seat, String key) {
        database.update(END.formatted("key = ?"), root, seat, key);
    }
}
