package muster.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaValidatorsConfig;
import com.networknt.schema.SpecVersion;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import muster.wire.Json;

/** Holds real replies against a server's own OpenAPI description. Here no undescribed field is let through. */
public final class Contract {
    private static final String COMPONENTS = "#/components/schemas/";

    private final ObjectNode description;
    private final Map<String, String> eventSchemas = new HashMap<>();
    private final Map<Pattern, JsonNode> routes = new LinkedHashMap<>();
    private final Map<JsonNode, JsonSchema> checks = new ConcurrentHashMap<>();
    private final JsonSchema components;

    public Contract(ObjectNode served) {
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
        description
                .get("paths")
                .properties()
                .forEach(route ->
                        routes.put(Pattern.compile(route.getKey().replaceAll("\\{\\w+}", "[^/]+")), route.getValue()));
        // Most of the description is never reached, so each part is compiled only when a reply needs it.
        components = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                .getSchema(
                        Json.object().set("$defs", withDefs(description.at("/components/schemas"))),
                        SchemaValidatorsConfig.builder()
                                .preloadJsonSchema(false)
                                .build());
    }

    private static JsonNode withDefs(JsonNode schema) {
        return Json.parse(schema.toString().replace(COMPONENTS, "#/$defs/"));
    }

    void check(String method, String target, int status, String type, JsonNode body) {
        var path = target.replaceFirst("\\?.*", "");
        var route = routes.entrySet().stream()
                .filter(known -> known.getKey().matcher(path).matches())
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
        require(schema, body, path);
    }

    /** The path says which kind of game its events are of. */
    public void require(JsonNode schema, JsonNode body, String path) {
        require(schema, body);
        var union = path.startsWith("/v1/campaigns") ? "CampaignEvent" : "BattleEvent";
        for (var holder : body.has("entries") ? body.get("entries") : List.of(body)) {
            for (var event : holder.path("events").isArray() ? holder.get("events") : Json.array()) {
                var ref = eventSchemas.get(union + event.get("type").asText());
                assertThat(ref).as("the schema of %s", event).startsWith(COMPONENTS);
                require(Json.object().put("$ref", ref), event);
            }
        }
    }

    private void require(JsonNode schema, JsonNode json) {
        var faults = checks.computeIfAbsent(
                        schema,
                        key -> components
                                .getValidationContext()
                                .newSchema(
                                        components.getSchemaLocation(),
                                        components.getEvaluationPath(),
                                        withDefs(key),
                                        components))
                .validate(json);
        if (!faults.isEmpty()) {
            throw new AssertionError(faults.stream().limit(8).toList() + " in " + json);
        }
    }
}
