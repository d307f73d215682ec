package muster.wire;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.Stream;
import muster.game.RuleChange;
import muster.game.form.Doc;
import muster.game.form.RequiredUnless;
import muster.game.form.Shorthand;
import muster.game.form.Tagged;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** The shape of a record. {@code argument} is what its type variable stands for, if it has one. */
record Fields(Class<?> type, @Nullable Class<?> argument, List<Field> fields) implements Shape {
    /**
     * One component.
     *
     * @param explicit whether it must be there even when it is null, as a draw's {@code winner} must
     */
    record Field(
            String name,
            Shape shape,
            boolean nullable,
            boolean explicit,
            @Nullable RequiredUnless unless,
            @Nullable JsonNode fallback,
            @Nullable Former former,
            @Nullable Doc doc,
            boolean readApart) {
        @Nullable
        JsonNode fallbackUnder(int rules) {
            return former == null || former.until().holdsIn(rules) ? fallback : former.fallback();
        }

        boolean excusedIn(JsonNode record) {
            return unless != null && record.path(unless.value()).booleanValue();
        }

        Field optional() {
            return new Field(name, shape, true, false, unless, fallback, former, doc, readApart);
        }

        boolean required() {
            return explicit || (!nullable && fallback == null);
        }
    }

    /** A field's default, or its lack of one, before a change of the rules. */
    record Former(RuleChange until, @Nullable JsonNode fallback) {}

    private boolean tagged() {
        return Tagged.class.isAssignableFrom(type);
    }

    @Override
    public JsonNode read(JsonNode json, String pointer, Reading reading) {
        Shorthand shorthand = type.getAnnotation(Shorthand.class);
        if (shorthand != null && json.isTextual()) {
            return read(Json.object().set(shorthand.value(), json), pointer, reading);
        }
        if (!json.isObject()) {
            return reading.expected("an object", json, pointer);
        }
        ObjectNode read = Json.object();
        if (tagged()) {
            read.put("type", Words.tag(type));
        }
        List<String> names = fields.stream()
                .filter(field -> !field.readApart())
                .map(Field::name)
                .toList();
        json.fieldNames().forEachRemaining(name -> {
            if (!names.contains(name) && !read.has(name) && !reading.malformed.full()) {
                reading.unknown("field", name, names, Json.step(pointer, name));
            }
        });
        for (Field field : fields) {
            String at = pointer + "/" + field.name();
            JsonNode value = json.path(field.name());
            JsonNode fallback = field.fallbackUnder(reading.rules);
            if ((value.isNull() && field.explicit()) || (value.isMissingNode() && field.excusedIn(json))) {
                read.putNull(field.name());
            } else if (!value.isMissingNode() && !value.isNull()) {
                read.set(field.name(), field.shape().read(value, at, reading));
            } else if (field.required()) {
                reading.malformed.add(at, "'" + field.name() + "' is missing.");
            } else if (reading.source != Reading.Source.COMMAND && fallback != null) {
                read.set(field.name(), field.shape().read(fallback, at, reading));
            }
        }
        return read;
    }

    @Override
    public ObjectNode schema(Schemas schemas) {
        ObjectNode whole = schemas.named(type, this, () -> body(schemas));
        return type.isAnnotationPresent(Shorthand.class)
                ? Schemas.anyOf(List.of(whole, Schemas.typed("string")))
                : whole;
    }

    /** The schema itself, never a reference to it. */
    ObjectNode body(Schemas schemas) {
        if (Stream.of(type.getRecordComponents())
                .anyMatch(part -> part.getAccessor().isAnnotationPresent(JsonValue.class))) {
            return fields.get(0).shape().schema(schemas);
        }
        ObjectNode schema = schemas.closed(Schemas.typed("object"));
        ObjectNode properties = schema.putObject("properties");
        ArrayNode required = schema.putArray("required");
        if (tagged()) {
            properties.set("type", Schemas.typed("string").put("const", Words.tag(type)));
            required.add("type");
        }
        for (Field field : fields) {
            ObjectNode property = field.shape().schema(schemas);
            if (field.explicit()) {
                property = Schemas.orNull(property);
            }
            Doc doc = field.doc();
            if (doc != null) {
                property.put("description", doc.value());
            }
            if (field.fallback() != null && schemas.tells(field.fallback(), property)) {
                property.set("default", field.fallback());
            }
            properties.set(field.name(), property);
            if (field.required() && field.unless() == null) {
                required.add(field.name());
            }
        }
        return schemas.finish(type, schema);
    }
}
