package muster.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;

/** Checks JSON against a schema with a validator that shares no code with ours. */
public final class SchemaCheck {
    private static final JsonSchemaFactory FACTORY = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012);

    private final JsonSchema schema;

    public SchemaCheck(JsonNode schema) {
        this.schema = FACTORY.getSchema(schema);
    }

    public boolean allows(JsonNode json) {
        return schema.validate(json).isEmpty();
    }

    public void require(JsonNode json) {
        var faults = schema.validate(json);
        if (!faults.isEmpty()) {
            throw new AssertionError(faults.stream().limit(8).toList() + " in " + json);
        }
    }
}
