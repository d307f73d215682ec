package muster.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A game with every seat's token, as a test plays it: over HTTP, or straight on the services. Commands are in single quotes. */
public interface PlayedGame<G extends PlayedGame<G>> {
    interface Answer {
        JsonNode json();

        /** Its JSON, which must not be a refusal. */
        JsonNode ok();

        /** Whether the rules refused it: as malformed, as another seat's, or as against them. */
        boolean refused();
    }

    String id();

    Map<String, String> tokens();

    JsonNode view(String seat);

    List<JsonNode> log(String seat);

    JsonNode rows(String seat, String table);

    Answer attempt(String seat, String command);

    G battle(String id);

    /** This round's unsettled battles. */
    default List<G> battles() {
        return battlesIn(view("umpire"));
    }

    default List<G> battlesIn(JsonNode view) {
        return view.path("battles")
                .valueStream()
                .filter(battle -> !battle.get("settled").asBoolean())
                .map(battle -> battle(battle.get("id").asText()))
                .toList();
    }

    default JsonNode send(String seat, String command) {
        return attempt(seat, command).ok();
    }

    /** Sends the example of the seat's first action of this type, if it has one. */
    default boolean sendExample(String seat, String type) {
        var action = view(seat)
                .get("actions")
                .valueStream()
                .filter(listed -> listed.get("type").asText().equals(type))
                .findFirst();
        action.ifPresent(listed -> send(seat, listed.get("example").toString()));
        return action.isPresent();
    }

    /** Plays a round's orders, given as a country and then its orders. The other countries hold. */
    @SuppressWarnings("unchecked") // G is the class itself.
    default G round(String... countryAndOrders) {
        for (var country : HoldingUp.of(view("spectator"))) {
            int at = List.of(countryAndOrders).indexOf(country);
            send(country, "{type:'submit-orders',orders:[" + (at < 0 ? "" : countryAndOrders[at + 1]) + "]}");
        }
        return (G) this;
    }

    default List<String> eventTypes(String seat) {
        return log(seat).stream()
                .flatMap(entry -> entry.get("events").valueStream())
                .map(event -> event.get("type").asText())
                .toList();
    }

    /** The three projections, as the umpire reads them. */
    default List<JsonNode> projections() {
        return Stream.of("pools", "recycling", "battles")
                .map(table -> rows("umpire", table))
                .toList();
    }
}
