package muster.infra.notices;

import muster.game.Game;
import muster.game.Seat;
import muster.infra.games.GameRef;
import muster.infra.store.GameTransaction;

/** Which notices would tell a shared channel something that the game hides from a spectator. Letters are apart. */
final class Secrecy {
    private Secrecy() {}

    static <P> boolean hides(Notice.Type type, GameTransaction transaction, GameRef<P> ref, Seat seat) {
        if (!ref.shownTo(Seat.SPECTATOR, transaction)) {
            return true;
        }
        Game<P> game = transaction.head(ref);
        boolean calledByAProposal = type == Notice.Type.AWAITED
                && game.desk().docket().proposals().stream()
                        .anyMatch(open -> open.absentee().filter(seat::equals).isPresent());
        return (type == Notice.Type.AWAITED || type == Notice.Type.DEADLINE_NEAR)
                && game.desk().seating().isPlayer(seat)
                && !calledByAProposal
                && !ref.awaitedInPublic(game.play()).contains(seat);
    }
}
