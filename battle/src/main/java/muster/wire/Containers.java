package muster.wire;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.IntStream;
import muster.game.form.Most;
import muster.game.form.Range;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** The shapes of lists and maps. */
final class Containers {
    private Containers() {}

    record ListOf(Shape item, int min, int max, @Nullable Most limit) implements Shape {
        @Override
        public JsonNode read(JsonNode json, String pointer, Reading reading) {
            if (!json.isArray()) {
                return reading.expected("a list", json, pointer);
            }
            if (limit != null && !reading.stored() && json.size() > limit.value()) {
                throw Reading.pastLimit(
                        pointer,
                        String.format(
                                Locale.ROOT, "The limit is %,d %s, not %,d.", limit.value(), limit.of(), json.size()));
            }
            if (json.size() < min || json.size() > max) {
                String bounds =
                        min == max ? "exactly " + min : json.size() < min ? "at least " + min : "at most " + max;
                reading.outOfRange.add(
                        pointer, Reading.field(pointer) + " must list " + bounds + ", not " + json.size() + ".");
            }
            ArrayNode read = Json.array();
            for (int i = 0; i < json.size() && !reading.malformed.full(); i++) {
                read.add(item.read(json.get(i), pointer + "/" + i, reading));
            }
            return read;
        }

        @Override
        public ObjectNode schema(Schemas schemas) {
            ObjectNode schema = Schemas.typed("array");
            schema.set("items", item.schema(schemas));
            if (min > 0) {
                schema.put("minItems", min);
            }
            int most = limit == null ? max : limit.value();
            return most < Range.MOST ? schema.put("maxItems", most) : schema;
        }
    }

    record MapOf(Shape key, Shape value) implements Shape {
        @Override
        public JsonNode read(JsonNode json, String pointer, Reading reading) {
            if (!json.isObject()) {
                return reading.expected("an object", json, pointer);
            }
            ObjectNode read = Json.object();
            for (Map.Entry<String, JsonNode> field : json.properties()) {
                String at = Json.step(pointer, field.getKey());
                String name =
                        key.read(TextNode.valueOf(field.getKey()), at, reading).asText();
                reading.malformed.unless(!read.has(name), at, "'" + Reading.clip(name) + "' is given twice.");
                read.set(name, value.read(field.getValue(), at, reading));
            }
            return read;
        }

        @Override
        public ObjectNode schema(Schemas schemas) {
            ObjectNode schema = Schemas.typed("object");
            if (key instanceof Leaves.Word) {
                schema.set("propertyNames", key.schema(schemas));
            }
            return schema.set("additionalProperties", value.schema(schemas));
        }
    }

    /** An object whose keys are the ids of rule systems. */
    record KeyedBy(Class<?> base, SortedMap<String, Shape> byId, boolean removable) implements Shape {
        @Override
        public JsonNode read(JsonNode json, String pointer, Reading reading) {
            if (!json.isObject()) {
                return reading.expected("an object", json, pointer);
            }
            ObjectNode read = Json.object();
            for (Map.Entry<String, JsonNode> field : json.properties()) {
                String id = Words.fold(field.getKey());
                String at = Json.step(pointer, field.getKey());
                Shape shape = byId.get(id);
                if (shape == null) {
                    reading.unknown("rule system", field.getKey(), byId.keySet(), at);
                } else {
                    reading.malformed.unless(!read.has(id), at, "'" + id + "' is given twice.");
                    read.set(
                            id,
                            removable && field.getValue().isNull()
                                    ? field.getValue()
                                    : shape.read(field.getValue(), at, reading));
                }
            }
            return read;
        }

        @Override
        public ObjectNode schema(Schemas schemas) {
            return removable ? body(schemas) : schemas.named(base, this, () -> body(schemas));
        }

        private ObjectNode body(Schemas schemas) {
            ObjectNode schema = schemas.closed(Schemas.typed("object"));
            ObjectNode properties = schema.putObject("properties");
            byId.forEach((id, shape) ->
                    properties.set(id, removable ? Schemas.orNull(shape.schema(schemas)) : shape.schema(schemas)));
            return schema;
        }
    }

    /** Any of a record's fields. One that is left out stays out, whatever its default. */
    record PatchOf(Fields whole) implements Shape {
        private Fields optional() {
            return new Fields(
                    whole.type(),
                    null,
                    whole.fields().stream()
                            .map(field -> new Fields.Field(
                                    field.name(), field.shape(), true, false, null, null, null, field.doc(), false))
                            .toList());
        }

        @Override
        public JsonNode read(JsonNode json, String pointer, Reading reading) {
            return optional().read(json, pointer, reading);
        }

        @Override
        public ObjectNode schema(Schemas schemas) {
            return optional().body(schemas);
        }
    }

    /** Any object, less its nulls. */
    record AnyObject() implements Shape {

        /** What holds it, in a proposal in an archive, must stay within {@link Json#MOST_NESTING}. */
        private static final int DEEPEST = 12;

        @Override
        public JsonNode read(JsonNode json, String pointer, Reading reading) {
            return json.isObject() ? value(json, pointer, reading, 0) : reading.expected("an object", json, pointer);
        }

        private static JsonNode value(JsonNode json, String pointer, Reading reading, int depth) {
            if (!json.isContainerNode()) {
                return new Leaves.AnyScalar().read(json, pointer, reading);
            }
            if (depth > DEEPEST) {
                throw Reading.pastLimit(pointer, "This is nested more than " + DEEPEST + " deep.");
            }
            if (json.isArray()) {
                return Json.array()
                        .addAll(IntStream.range(0, json.size())
                                .mapToObj(i -> value(json.get(i), pointer + "/" + i, reading, depth + 1))
                                .toList());
            }
            ObjectNode read = Json.object();
            for (Map.Entry<String, JsonNode> field : json.properties()) {
                String at = Json.step(pointer, field.getKey());
                new Leaves.Identifier(false).read(TextNode.valueOf(field.getKey()), at, reading);
                if (!field.getValue().isNull()) {
                    read.set(field.getKey(), value(field.getValue(), at, reading, depth + 1));
                }
            }
            return read;
        }

        @Override
        public ObjectNode schema(Schemas schemas) {
            return Schemas.typed("object");
        }
    }
}
