package muster.infra.seats;

import java.util.List;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Submission;
import muster.game.desk.ChangeSeat;
import muster.infra.store.GameRef;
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
    public String newToken(@Nullable Pass pass, GameRef<?> game, Seat seat) {
        if (pass != null) {
            Visit.of(store, pass, game);
            pass.requireMain();
        }
        Seat sender = pass == null ? Seat.HOST : pass.seat();
        ChangeSeat change = new ChangeSeat(seat);
        if (!change.mayComeFrom(sender)) {
            throw Refusal.notYours(
                    "A player or the umpire may claim his own seat. The umpire may reassign any other, and the host the umpire's.");
        }
        GameRef<?> root = game.rootRef();
        return store.write(root, sitting -> {
            if (pass != null) {
                tokens.requireLive(pass);
            }
            sitting.submit(root, root.clerk().request(new Submission(sender, sender, change, List.of())));
            return sender.equals(seat) ? tokens.offer(root.id(), seat) : tokens.replace(root.id(), seat);
        });
    }
}
