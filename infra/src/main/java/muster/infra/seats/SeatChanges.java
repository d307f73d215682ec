package muster.infra.seats;

import muster.game.Refusal;
import muster.game.Seat;
import muster.game.desk.ChangeSeat;
import muster.infra.games.GameRef;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** Claiming and reassigning seats. Each is a public entry, stored with the new token or not at all. */
public final class SeatChanges {
    private final Store store;
    private final Tokens tokens;

    public SeatChanges(Store store, Tokens tokens) {
        this.store = store;
        this.tokens = tokens;
    }

    /** With no pass, the host asks. A campaign's seats are changed there, whichever of its games is named. */
    public String newToken(@Nullable Caller caller, GameRef<?> game, Seat seat) {
        if (caller != null) {
            GameAccess.of(store, caller, game);
            caller.requireMain();
        }
        Seat sender = caller == null ? Seat.HOST : caller.seat();
        ChangeSeat change = new ChangeSeat(seat);
        if (!change.mayComeFrom(sender)) {
            throw Refusal.notYours(
                    "A player or the umpire may claim his own seat. The umpire may reassign any other, and the host the umpire's.");
        }
        GameRef<?> root = game.rootRef();
        return store.write(root, transaction -> {
            if (caller != null) {
                tokens.requireLive(caller);
            }
            transaction.submit(sender, sender, change);
            return sender.equals(seat) ? tokens.offer(root.id(), seat) : tokens.replace(root.id(), seat);
        });
    }
}
