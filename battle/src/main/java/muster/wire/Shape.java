package muster.wire;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * What JSON a Java type takes. One shape both checks a body and describes it, so a schema can't promise what the
 * check refuses.
 */
interface Shape {
    /** Notes every fault, and gives the value in our own spelling. */
    JsonNode read(JsonNode json, String pointer, Reading reading);

    ObjectNode schema(Schemas schemas);
}
