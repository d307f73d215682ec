package muster.api.http;

import com.fasterxml.jackson.databind.node.ObjectNode;
import muster.infra.games.GameRef;

/** A JSON body, which is checked when it is read. Its route needs a {@code @Takes}. */
record Body<T>(Call call, Class<T> type) {
    T get() {
        return GameRef.CAMPAIGNS.wire().typed(json(), type);
    }

    /** For a service that checks it itself. */
    ObjectNode json() {
        return call.json();
    }
}
