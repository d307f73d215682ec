package muster.api.openapi;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import muster.wire.Json;

/** The examples that {@code ReplyExamplesTest} has recorded from a server: by operation, and then by media type. */
public final class ReplyExamples {
    public static final String RESOURCE = "reply-examples.json";

    /** The name under which a refusal is kept. */
    public static final String PROBLEM = "Problem";

    private final JsonNode recorded = Json.resource(ReplyExamples.class, RESOURCE);

    private ReplyExamples() {}

    static void addTo(ObjectNode description) {
        ReplyExamples examples = new ReplyExamples();
        for (JsonNode path : description.path("paths")) {
            for (JsonNode operation : path) {
                operation
                        .path("responses")
                        .forEach(reply ->
                                examples.add(operation.path("operationId").asText(), reply));
            }
        }
        for (JsonNode webhook : description.path("webhooks")) {
            examples.add(webhook.at("/post/operationId").asText(), webhook.at("/post/requestBody"));
        }
        examples.add(PROBLEM, description.at("/components/responses/" + PROBLEM));
    }

    private void add(String name, JsonNode message) {
        message.path("content").forEachEntry((type, content) -> {
            if (recorded.path(name).has(type)) {
                ((ObjectNode) content).set("example", recorded.path(name).get(type));
            }
        });
    }
}
