package muster.api.http;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import java.util.Map;
import java.util.Optional;
import muster.campaign.state.Campaign;
import muster.game.Seat;
import muster.infra.games.GameRef;
import muster.infra.seats.Bearer;
import muster.infra.seats.Caller;
import muster.infra.seats.Member;
import muster.infra.seats.Token;
import muster.infra.seats.Tokens;
import muster.wire.Clerk;
import muster.wire.Json;
import org.jspecify.annotations.Nullable;

/** A request that has been admitted. */
record Call(HttpRequest<?> request, Map<String, Object> variables, Identity identity, SpillingBuffer body) {
    static final String ATTRIBUTE = "muster.call";

    Call by(Identity confirmed) {
        return new Call(request, variables, confirmed, body);
    }

    /** Empty where the token has no seat, as on a public route. */
    Optional<Caller> token() {
        return Optional.ofNullable(identity.caller());
    }

    Caller caller() {
        return token().orElseThrow();
    }

    boolean byHost() {
        return identity.role() == Policy.Role.HOST;
    }

    /** Null only for the host. */
    @Nullable
    Caller callerOrHost() {
        return byHost() ? null : caller();
    }

    Bearer bearer() {
        return Optional.ofNullable(identity.bearer()).orElseThrow(Tokens::unknown);
    }

    Member member() {
        return bearer().token().requireMember();
    }

    /** Null only for the host. */
    @Nullable
    Member organiser() {
        return byHost() ? null : member();
    }

    /** For {@code Managers}. Null only for the host. */
    @Nullable
    Token manager() {
        return byHost() ? null : bearer().token();
    }

    /** Whose queues it waits in: its token's game's, or else a member's own. */
    String queueName() {
        Bearer bearer = identity.bearer();
        if (bearer == null) {
            return byHost() ? String.valueOf(variables.getOrDefault("id", "host")) : "strangers";
        }
        Caller caller = identity.caller();
        return caller != null
                ? caller.game()
                : requireNonNullElse(bearer.token().game(), bearer.token().holder());
    }

    ObjectNode json() {
        return Json.typed(body.bytes());
    }

    String contentType() {
        return requireNonNullElse(request.getHeaders().get(HttpHeaders.CONTENT_TYPE), "");
    }

    /** A reply in JSON, as a client of the game in the path sees it. */
    byte[] bytes(Object reply) {
        return GameRef.CAMPAIGNS.wire().bytes(reply, String.valueOf(variables.getOrDefault("id", "")));
    }

    String path(String variable) {
        return String.valueOf(requireNonNull(variables.get(variable)));
    }

    /** By the route's {@code campaigns} or {@code battles}. */
    Clerk<?> clerk() {
        return path("games").equals("campaigns") ? GameRef.CAMPAIGNS : GameRef.BATTLES;
    }

    GameRef<?> game() {
        return GameRef.parse(clerk(), path("id"));
    }

    GameRef<Campaign> campaign() {
        return GameRef.parse(GameRef.CAMPAIGNS, path("id"));
    }

    Seat seat() {
        return new Seat(path("seat"));
    }
}
