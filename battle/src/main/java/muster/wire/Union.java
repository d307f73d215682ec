package muster.wire;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import muster.game.form.Words;

/** The shape of an open interface: any of the vocabulary's records that implement it, told apart by {@code type}. */
record Union(Class<?> base, SortedMap<String, Class<?>> members, Shapes shapes) implements Shape {
    @Override
    public JsonNode read(JsonNode json, String pointer, Reading reading) {
        if (!json.isObject()) {
            return reading.expected("an object", json, pointer);
        }
        JsonNode tag = json.path("type");
        if (!tag.isTextual()) {
            reading.malformed.add(pointer + "/type", "'type' must name the " + noun() + ", as text.");
            return json;
        }
        Class<?> member = members.getOrDefault(tag.textValue(), members.get(Words.fold(tag.textValue())));
        if (member == null) {
            reading.unknown(noun(), tag.textValue(), members.keySet(), pointer + "/type");
            return json;
        }
        return shapes.of(member).read(json, pointer, reading);
    }

    private String noun() {
        return base.getSimpleName().replaceAll("([a-z])([A-Z])", "$1 $2").toLowerCase(Locale.ROOT);
    }

    Union only(Predicate<Class<?>> which) {
        SortedMap<String, Class<?>> kept = new TreeMap<>(members);
        kept.values().removeIf(which.negate());
        return new Union(base, kept, shapes);
    }

    @Override
    public ObjectNode schema(Schemas schemas) {
        return schemas.named(base, this, () -> {
            ObjectNode schema = Json.object();
            ArrayNode oneOf = schema.putArray("oneOf");
            ObjectNode mapping = Json.object();
            members.forEach((tag, member) -> {
                ObjectNode alternative = shapes.of(member).schema(schemas);
                oneOf.add(alternative);
                if (alternative.has("$ref")) {
                    mapping.set(tag, alternative.get("$ref"));
                }
            });
            if (!mapping.isEmpty()) {
                schema.putObject("discriminator").put("propertyName", "type").set("mapping", mapping);
            }
            return schema;
        });
    }
}
