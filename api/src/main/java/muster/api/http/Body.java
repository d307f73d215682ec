package muster.api.http;

import com.fasterxml.jackson.databind.node.ObjectNode;
import muster.infra.games.GameRef;
import muster.wire.Json;

/** A JSON body, which is checked when it is read. Its route needs a {@code @Takes}. */
record Body<T>(Call call, Class<T> type) {
    T get() {
        return GameRef.CAMPAIGNS.wire().typed(json(), type);
    }

    /** For a record that needs none of its fields, so that the body may be left out. */
    T orEmpty() {
        return call.body().size() == 0
                ? GameRef.CAMPAIGNS.wire().typed(Json.typed(new byte[] {'{', '}'}), type)
                : get();
    }

    /** For a service that checks it itself. */
    ObjectNode json() {
        return call.json();
    }
}
