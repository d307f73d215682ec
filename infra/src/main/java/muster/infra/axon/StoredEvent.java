package muster.infra.axon;

import com.fasterxml.jackson.databind.node.ObjectNode;
import muster.wire.Json;

/** One row of the event store: an entry's header, or one of its events. */
record StoredEvent(String name, String revision, String json) {
    static final String HEADER = "Entry";
    static final String AUDIENCE = "audience";

    ObjectNode payload() {
        return (ObjectNode) Json.parse(json);
    }
}
