package muster.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Every operation that a server's router has, with what its description says. A test that goes by these can't forget a new route. */
public final class Operations {
    public final JsonNode description;
    public final List<Operation> all;

    public record Operation(String method, String path, JsonNode described) {
        public String id() {
            return described.get("operationId").asText();
        }

        public boolean readsAGame() {
            return method.equals("GET") && path.matches("/v1/(campaigns|battles)/\\{id}.*");
        }

        /** Its usual reply's schemas, by media type. */
        public JsonNode content() {
            return described.get("responses").elements().next().path("content");
        }

        public List<String> types() {
            return content().propertyStream().map(type -> type.getKey()).toList();
        }

        /** The words for the types of token that it takes. It has none if it needs no token. */
        public List<String> tokens() {
            return described
                    .path("x-tokens")
                    .valueStream()
                    .map(JsonNode::asText)
                    .toList();
        }

        public boolean streams() {
            return types().contains("text/event-stream");
        }

        /** The names of its parameters in the {@code path}, the {@code query} or a {@code header}. */
        public List<String> parameters(String in) {
            return described
                    .path("parameters")
                    .valueStream()
                    .filter(parameter -> parameter.get("in").asText().equals(in))
                    .map(parameter -> parameter.get("name").asText())
                    .toList();
        }

        @Override
        public String toString() {
            return method + " " + path;
        }
    }

    public Operations(TestServer server) {
        description = server.client.get("/openapi.json", null).ok();
        all = server.routes().stream()
                .map(route -> route.replaceAll(":[^}]*}", "}").replaceFirst("(?<=\\S)/$", ""))
                .flatMap(route -> Stream.of("campaigns", "battles").map(games -> route.replace("{games}", games)))
                .distinct()
                .map(route -> operation(route.split(" ")[0], route.split(" ")[1]))
                // The rest are pages for people.
                .filter(operation -> operation.path.startsWith("/v1") || operation.described.isObject())
                .sorted(Comparator.comparing(Operation::path).thenComparing(Operation::method))
                .toList();
        assertThat(all)
                .allMatch(operation -> operation.described.isObject(), "described")
                .hasSize(description.get("paths").findValues("operationId").size());
    }

    private Operation operation(String method, String path) {
        return new Operation(method, path, description.get("paths").path(path).path(method.toLowerCase(Locale.ROOT)));
    }

    public Operation find(String method, String target) {
        var path = target.replaceFirst("\\?.*", "");
        return all.stream()
                .filter(operation ->
                        operation.method.equals(method) && path.matches(operation.path.replaceAll("\\{\\w+}", "[^/]+")))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No route takes " + method + " " + path));
    }

    /** The schema itself, if this only refers to it. */
    public JsonNode resolved(JsonNode schema) {
        return schema.has("$ref") ? description.at(schema.get("$ref").asText().substring(1)) : schema;
    }
}
