package muster.infra.notices;

import java.util.function.Supplier;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.members.Members;
import muster.infra.seats.Token;
import muster.infra.store.Store;

/**
 * Changes a holder's subscriptions under the locks of all his games, of which a link's holder has one. No command then
 * stores a notice for a subscription that is going, and no server goes on believing that a game has none.
 */
public record Subscribers(Store store, Database database, Members members) {
    /** For a token that is still live once the locks are won. */
    <T> T change(Token token, Supplier<T> work) {
        return members.change(token, work);
    }

    <T> T change(String holder, Supplier<T> work) {
        return members.change(holder, work);
    }

    /** After he has gained a subscription. Any transaction on a game writes the reminders that its deadline calls for. */
    void remind(String holder) {
        database.list(
                        "select kind, id from games where id = any (array(select game from holdings where holder = ?)) and not ended and not deleted",
                        row -> GameRef.stored(row.getString(1), row.getString(2)),
                        holder)
                .forEach(game -> store.write(game, transaction -> true));
    }
}
