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
        database.update(END.formatted("true"), root, seat);
    }

    public void endKeys(String root, Seat seat) {
        database.update(END.formatted("key <> ''"), root, seat);
    }

    public void endKey(String root, Seat seat, String key) {
        database.update(END.formatted("key = ?"), root, seat, key);
    }
}
