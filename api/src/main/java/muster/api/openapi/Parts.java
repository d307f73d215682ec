package muster.api.openapi;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import muster.wire.Json;
import muster.wire.Schemas;

/** Schemas for the replies that are put together as JSON, and so have no record of their own. */
final class Parts {
    private final ObjectNode schema = type("object");

    static ObjectNode type(String type) {
        return Json.object().put("type", type);
    }

    static ObjectNode mapOf(ObjectNode value) {
        return type("object").set("additionalProperties", value);
    }

    static ObjectNode anyObject() {
        return type("object").put("additionalProperties", true);
    }

    static ObjectNode anyOf(ObjectNode... alternatives) {
        ObjectNode either = Json.object();
        either.putArray("anyOf").addAll(List.of(alternatives));
        return either;
    }

    Parts field(String name, String type, String description) {
        return field(name, type(type), description);
    }

    Parts field(String name, ObjectNode of, String description) {
        schema.withArrayProperty("required").add(name);
        return optional(name, of, description);
    }

    Parts optional(String name, ObjectNode of, String description) {
        schema.withObjectProperty("properties").set(name, of.put("description", description));
        return this;
    }

    /** All the fields of a record's schema. */
    Parts merge(ObjectNode other) {
        schema.withObjectProperty("properties").setAll((ObjectNode) other.get("properties"));
        schema.withArrayProperty("required").addAll((ArrayNode) other.get("required"));
        return this;
    }

    ObjectNode schema() {
        return schema;
    }

    /** Files it among the components, and gives a reference to it. */
    ObjectNode as(String name, ObjectNode components) {
        if (components.replace(name, schema) != null) {
            throw new IllegalStateException("Two schemas are called " + name);
        }
        return Schemas.ref(name);
    }
}
