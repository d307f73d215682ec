package muster.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** The seats without which play can't go on. */
public final class HoldingUp {
    private HoldingUp() {}

    /** The releases that games are recorded with have no {@code awaited}, and list only these in {@code waitingFor}. */
    public static List<String> of(JsonNode view) {
        return view.has("awaited")
                ? view.get("awaited")
                        .valueStream()
                        .filter(item -> item.get("blocking").asBoolean())
                        .map(item -> item.get("seat").asText())
                        .distinct()
                        .toList()
                : view.get("waitingFor").valueStream().map(JsonNode::asText).toList();
    }

    /** Holds a view to what a release said of the same entry. It was wrong to wait for players in a pause. */
    public static void requireAsReleased(JsonNode waitingFor, JsonNode view, String where) {
        assertThat(of(view))
                .as(where)
                .containsExactlyInAnyOrderElementsOf(
                        view.get("paused").asBoolean()
                                ? List.of()
                                : waitingFor.valueStream().map(JsonNode::asText).toList());
    }
}
