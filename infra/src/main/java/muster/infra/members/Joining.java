package muster.infra.members;

import java.util.function.Consumer;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.infra.games.GameRef;
import muster.infra.seats.Bearer;
import muster.infra.seats.Caller;
import muster.infra.seats.Holding;
import muster.infra.seats.Member;
import muster.infra.seats.Token;
import muster.infra.seats.Tokens;
import muster.infra.store.GameTransaction;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** How a member comes by a seat: with its link, with one of its keys, or by an invitation. */
public record Joining(Store store, Tokens tokens, Devices devices, Invitations invitations) {
    public record NewMember(
            @Doc("What the club calls him.") @Range(min = 1, max = 100)
            String name,

            @Doc("With an invitation, the seat that he picks.") @Nullable
            Seat seat,

            @Doc("What to call this device in his list, such as `Chrome on Android`.") @Range(max = 100) @Nullable
            String device) {}

    public record FurtherSeat(
            @Doc("A seat's main token, a key or an invitation.") @Range(min = 1, max = 200)
            String token,

            @Doc("With an invitation, the seat that he picks.") @Nullable
            Seat seat) {}

    /** Makes a member with his first seat and his first device, or nothing. {@code alongside} is part of that transaction. */
    public Devices.SignedIn join(Token link, NewMember newcomer, Consumer<Devices.SignedIn> alongside) {
        String name = Members.tidy(newcomer.name());
        return store.write(gameOf(link), transaction -> {
            Member member = new Member(tokens.holdings().newHolder(name), name, false);
            take(transaction, link, newcomer.seat(), member);
            Devices.SignedIn signedIn = devices.issue(member, newcomer.device(), Devices.Via.JOINING);
            alongside.accept(signedIn);
            return signedIn;
        });
    }

    public Holding add(Token device, FurtherSeat further, Consumer<Holding> alongside) {
        if (Tokens.isWholeLink(further.token())) {
            throw Refusal.badParameter(Tokens.WHOLE_LINK);
        }
        Token link = live(Tokens.hash(further.token().strip()));
        GameRef<?> game = gameOf(link);
        Holding holding = store.write(game, transaction -> {
            Holding taken = take(transaction, live(link.hash()), further.seat(), tokens.lockMember(device));
            tokens.holdings().tellOfHostsTokens(transaction, taken, device);
            alongside.accept(taken);
            return taken;
        });
        tokens.changed(device.holder());
        // A further transaction finds his subscriptions there, and writes his reminder.
        store.write(game, transaction -> true);
        return holding;
    }

    /** For a token in a body. A 401 would say that his own had died. */
    private Token live(String hash) {
        try {
            return tokens.bearer(hash, "").token();
        } catch (Refusal refusal) {
            throw refusal.ground() != Refusal.Ground.UNKNOWN_TOKEN
                    ? refusal
                    : Refusal.of(
                            "dead-link",
                            "That link doesn't work. It may have been used, replaced or withdrawn, or have expired.");
        }
    }

    private GameRef<?> gameOf(Token link) {
        String game = link.game();
        if (game == null) {
            throw Refusal.notYours("A seat is taken with its main token, one of its keys, or an invitation.");
        }
        return store.find(game).orElseThrow();
    }

    private Holding take(GameTransaction transaction, Token link, @Nullable Seat seat, Member member) {
        Bearer bearer = tokens.bearer(link.hash(), "");
        if (link.kind() == Token.TokenKind.INVITATION) {
            return tokens.holdings().seat(transaction, pick(transaction, transaction.root(), link, seat), member, true);
        }
        Caller caller = bearer.caller();
        if (caller.seat().equals(Seat.SPECTATOR)) {
            throw Refusal.notYours("Many share the spectator's links, so no member can take one.");
        }
        if (seat != null && !seat.equals(caller.seat())) {
            throw Refusal.notYours("This link is for the seat '" + caller.seat() + "'.");
        }
        tokens.holdings().takeOver(transaction, caller, member);
        return caller.holding();
    }

    private <P> Seat pick(GameTransaction transaction, GameRef<P> game, Token invitation, @Nullable Seat seat) {
        return invitations.requireFree(invitation, game, transaction.head(game), seat);
    }
}
