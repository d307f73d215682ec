package muster.infra.seats;

import java.util.List;
import muster.game.Refusal;
import muster.game.Seat;
import org.jspecify.annotations.Nullable;

/** A live token, with a link's one holding, or with those that a member has in the game that was asked about. */
public record Bearer(Token token, List<Holding> holdings) {
    /** For a link. */
    public Caller caller() {
        return new Caller(token, holdings.get(0));
    }

    /** A link leads to its own seat, and is refused later if that is in another game. */
    public Caller at(String game, @Nullable Seat seat) {
        if (token.kind() != Token.TokenKind.LINK) {
            return new Caller(token, Holding.choose(holdings, game, seat));
        }
        if (seat != null && !seat.equals(caller().seat())) {
            throw Refusal.notYours("Muster-Seat names another seat than this token's.");
        }
        return caller();
    }
}
