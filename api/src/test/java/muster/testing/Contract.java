package muster.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import muster.wire.Json;

/** Holds real replies against a server's own OpenAPI description. Here no undescribed field is let through. */
public final class Contract {
    private static final String COMPONENTS = "#/components/schemas/";

    private final ObjectNode description;
    private final Map<String, String> eventSchemas = new HashMap<>();
    private final Map<String, SchemaCheck> checks = new ConcurrentHashMap<>();

    Contract(ObjectNode served) {
        description = served.deepCopy();
        description.findParents("properties").stream()
                .filter(schema -> schema.path("type").asText().equals("object"))
                .forEach(schema -> ((ObjectNode) schema).put("additionalProperties", false));
        // Trying each event against all the alternatives is slow, so each is sent straight to its own schema.
        for (var union : List.of("CampaignEvent", "BattleEvent")) {
            var schema = (ObjectNode) description.at("/components/schemas/" + union);
            schema.at("/discriminator/mapping")
                    .properties()
                    .forEach(member -> eventSchemas.put(
                            union + member.getKey(), member.getValue().asText()));
            schema.removeAll();
        }
        description.findParents("discriminator").forEach(schema -> ((ObjectNode) schema).remove("discriminator"));
    }

    void check(String method, String target, int status, String type, JsonNode body) {
        var path = target.replaceFirst("\\?.*", "");
        var route = description
                .get("paths")
                .propertyStream()
                .filter(known -> path.matches(known.getKey().replaceAll("\\{\\w+}", "[^/]+")))
                .findFirst();
        var responses = status >= 400
                ? null
                : route.orElseThrow().getValue().at("/" + method.toLowerCase(Locale.ROOT) + "/responses");
        var response = responses == null
                ? description.at("/components/responses/Problem")
                : responses.path(String.valueOf(status));
        var schema = response.path("content").path(type).path("schema");
        assertThat(schema.isObject())
                .as("%s %s describes a %d of %s", method, path, status, type)
                .isTrue();
        checkOf(schema).require(body);
        var union = path.startsWith("/v1/campaigns") ? "CampaignEvent" : "BattleEvent";
        for (var holder : body.has("entries") ? body.get("entries") : List.of(body)) {
            for (var event : holder.path("events").isArray() ? holder.get("events") : Json.array()) {
                var ref = eventSchemas.get(union + event.get("type").asText());
                assertThat(ref).as("the schema of %s", event).startsWith(COMPONENTS);
                checkOf(Json.object().put("$ref", ref)).require(event);
            }
        }
    }

    private SchemaCheck checkOf(JsonNode schema) {
        return checks.computeIfAbsent(schema.toString(), key -> {
            var root = Json.parse(key.replace(COMPONENTS, "#/$defs/"));
            return new SchemaCheck(((ObjectNode) root).set("$defs", Definitions.of(description)));
        });
    }

    private static final class Definitions {
        private static JsonNode shared;

        static synchronized JsonNode of(JsonNode description) {
            if (shared == null) {
                shared = Json.parse(
                        description.at("/components/schemas").toString().replace(COMPONENTS, "#/$defs/"));
            }
            return shared;
        }
    }
}
