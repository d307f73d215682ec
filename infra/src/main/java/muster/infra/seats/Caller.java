package muster.infra.seats;

import muster.game.Refusal;
import muster.game.Seat;
import muster.infra.games.GameRef;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** A token at one seat in one campaign or lone battle. {@code seat} is the holding's own, unless an umpire looks from another. */
public record Caller(Token token, Holding holding, Seat seat) {
    public Caller(Token token, Holding holding) {
        this(token, holding, holding.seat());
    }

    /** The same token, looking from another seat. Only a full umpire's may. */
    public Caller as(Store store, GameRef<?> game, @Nullable Seat other) {
        if (other == null) {
            return this;
        }
        GameAccess<?> access = GameAccess.of(store, this, game);
        Seat looking = access.actingAs(other);
        return looking.equals(access.seat()) ? this : new Caller(token, holding, looking);
    }

    public String game() {
        return holding.game();
    }

    public String hash() {
        return token.hash();
    }

    public String holder() {
        return token.holder();
    }

    public @Nullable Member member() {
        return token.member();
    }

    public Keys.@Nullable SeatKey key() {
        return holding.key();
    }

    /** How a game's lock lists it. The token's id comes last, so that one which is cut short matches nothing. */
    public String pass() {
        return holding.seat() + "/" + holding.keyId() + "/" + token.id();
    }

    public @Nullable String person() {
        Member member = member();
        Keys.SeatKey key = key();
        return member != null ? member.name() : key == null ? null : key.name();
    }

    public boolean readOnly() {
        return holding.readOnly() || token.scope() != Scope.PLAY;
    }

    /** The one battle that a guest general's key is for. */
    public @Nullable String battle() {
        return holding.battle();
    }

    public void requireWriter() {
        if (readOnly()) {
            throw Refusal.notYours(
                    holding.readOnly() ? "This key only reads." : "This token only reads: it lacks the scope 'play'.");
        }
    }

    public void requireMain() {
        if (key() != null || token.kind() == Token.TokenKind.PROGRAM) {
            throw Refusal.notYours(
                    "Only a seat's main token, or its member's device, may claim or reassign a seat, or manage its keys and its notices.");
        }
    }
}
