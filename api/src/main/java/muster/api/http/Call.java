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
import muster.infra.seats.Caller;
import muster.wire.Clerk;
import muster.wire.Json;

/**
 * A request that has been admitted.
 *
 * @param token empty for the host, and on a public route
 */
record Call(HttpRequest<?> request, Map<String, Object> variables, Optional<Caller> token, SpillingBuffer body) {
    static final String ATTRIBUTE = "muster.call";

    Caller caller() {
        return token.orElseThrow();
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
