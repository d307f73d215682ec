package muster.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.net.URLDecoder;
import java.util.regex.Matcher;
import muster.game.Refusal;
import muster.game.Seat;
import muster.infra.games.GameRef;
import muster.infra.seats.Bearer;
import muster.infra.seats.Caller;
import muster.infra.seats.Scope;
import muster.infra.seats.Token;
import org.jspecify.annotations.Nullable;

/**
 * Who sent a request.
 *
 * @param bearer null for the host, for a dead token, and on a public route
 * @param caller his seat: a link's own, or a member's in the game that the path names
 */
record Identity(
        Credentials credentials,
        Policy.Role role,
        @Nullable Bearer bearer,
        @Nullable Caller caller) {
    static final Identity NOBODY = new Identity(Credentials.NONE, Policy.Role.DEAD, null, null);

    /** What a request asks of its token. {@code game} is the id in its path, if it has one. */
    record Demand(
            Credentials credentials,
            Policy.Who who,
            @Nullable String game,
            @Nullable String seatHeader) {
        /** The campaign or lone battle, or nothing. */
        String root() {
            Matcher parts = GameRef.ID.matcher(requireNonNullElse(game, ""));
            return parts.matches() ? parts.group(1) : "";
        }

        Identity admit(Policy.Role role) {
            require(role);
            return new Identity(credentials, role, null, null);
        }

        Identity admit(Bearer bearer) {
            Policy.Role role = roleOf(bearer.token());
            require(role);
            Caller caller = game != null && who != Policy.Who.MANAGER
                    ? bearer.at(game, seat())
                    : role == Policy.Role.LINK ? bearer.caller() : null;
            if (credentials.source() == Credentials.Source.URL
                    && (caller == null || !caller.seat().equals(Seat.SPECTATOR) || !caller.readOnly())) {
                throw onlySpectators();
            }
            return new Identity(credentials, role, bearer, caller);
        }

        private static Refusal onlySpectators() {
            return Refusal.notYours(
                    "Only a read-only key to the spectator's seat may go in a URL, where others can read it.");
        }

        private void require(Policy.Role role) {
            if (role == Policy.Role.HOST && who == Policy.Who.SEAT) {
                throw Refusal.notYours("The host key reads no game. Use one of the seats' tokens that came with it.");
            }
            if (!who.admits(role)) {
                throw Refusal.notYours(
                        switch (role) {
                            case TODO ->
                                "A token with the scope 'todo' reads only /v1/me, /v1/me/todo and /v1/me/stream.";
                            case SIGN_IN ->
                                "This is a sign-in link's token. POST /v1/me/devices gives a device's token for it.";
                            case INVITATION ->
                                "This is an invitation's token. GET /v1/invitation shows its free seats, and POST /v1/members takes one.";
                            default -> "This route takes " + who.takes + ".";
                        });
            }
        }

        private @Nullable Seat seat() {
            try {
                return seatHeader == null || seatHeader.isBlank()
                        ? null
                        : new Seat(URLDecoder.decode(seatHeader.strip(), UTF_8));
            } catch (IllegalArgumentException e) {
                throw Refusal.badParameter("Muster-Seat must be a seat's id, percent-encoded.");
            }
        }
    }

    private static Policy.Role roleOf(Token token) {
        return switch (token.kind()) {
            case LINK -> Policy.Role.LINK;
            case DEVICE -> token.requireMember().organiser() ? Policy.Role.ORGANISER : Policy.Role.DEVICE;
            case PROGRAM -> token.scope() == Scope.TODO ? Policy.Role.TODO : Policy.Role.PROGRAM;
            case SIGN_IN -> Policy.Role.SIGN_IN;
            case INVITATION -> Policy.Role.INVITATION;
        };
    }

    boolean byCookie() {
        return credentials.source() == Credentials.Source.COOKIE;
    }

    /** Names his share of the server's limits. */
    String account() {
        return bearer == null ? role.name() : bearer.token().hash();
    }
}
