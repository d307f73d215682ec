package muster.infra.seats;

import static java.util.Objects.requireNonNull;

import muster.game.Refusal;
import muster.game.Seat;
import muster.game.desk.ChangeSeat;
import muster.infra.games.GameRef;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** Claiming and reassigning seats. Each is a public entry, stored with the new token or not at all. */
public record SeatChanges(Store store, Tokens tokens) {

    /** With no caller, the host asks. A campaign's seats are changed there, whichever of its games is named. */
    public String newToken(@Nullable Caller caller, GameRef<?> game, Seat seat) {
        if (caller != null) {
            GameAccess.of(store, caller, game);
            caller.requireMain();
        }
        Seat sender = caller == null ? Seat.HOST : caller.seat();
        ChangeSeat change = new ChangeSeat(seat);
        if (!change.mayComeFrom(sender)) {
            throw Refusal.notYours(
                    "A player or the umpire may claim his own seat. The umpire may reassign any other. The host may reassign the umpire's, or any in a game with no umpire.");
        }
        boolean claim = sender.equals(seat);
        if (claim && caller != null && caller.member() != null) {
            throw Refusal.notYours("A member's seat is claimed already. For a link to it, make a key.");
        }
        return tokens.write(caller, game, transaction -> {
            transaction.submit(sender, sender, change);
            if (claim) {
                return tokens.holdings().offer(requireNonNull(caller));
            }
            store.holdings().endSeat(game.root(), seat);
            if (seat.equals(Seat.UMPIRE)) {
                store.holdings().endInvitations(game.root());
            }
            return tokens.holdings().link(new Holding(game.root(), seat, null));
        });
    }
}
