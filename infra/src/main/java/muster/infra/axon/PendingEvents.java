package muster.infra.axon;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import muster.infra.games.Appended;
import muster.wire.Json;
import muster.wire.StoredEntry;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.GenericDomainEventMessage;

/** Entries that have been written out as rows, and are still to be appended. */
public final class PendingEvents {
    private static final List<String> NOT_PAYLOAD = List.of("type", "revision", StoredEvent.AUDIENCE);

    final List<EventMessage<?>> messages = new ArrayList<>();
    private long length;

    /** Of their JSON, in characters. */
    public long length() {
        return length;
    }

    public void add(Appended<?> appended) {
        StoredEntry entry = appended.written().stored();
        ObjectNode header = Json.object().setAll(entry.body());
        header.put("events", EventLog.length(entry) - 1).put("hash", entry.hash());
        if (!entry.sealed().isEmpty()) {
            header.set("sealed", entry.sealed());
        }
        long sequence = appended.sequence();
        add(appended, sequence, new StoredEvent(StoredEvent.HEADER, "1", Json.text(header)), Map.of());
        for (JsonNode event : entry.body().get("events")) {
            String payload = Json.text(
                    Json.object().<ObjectNode>setAll((ObjectNode) event).remove(NOT_PAYLOAD));
            add(
                    appended,
                    ++sequence,
                    new StoredEvent(
                            event.get("type").asText(), event.get("revision").asText(), payload),
                    Map.of("entry", IntNode.valueOf(entry.n()), StoredEvent.AUDIENCE, event.get(StoredEvent.AUDIENCE)));
        }
    }

    private void add(Appended<?> appended, long sequence, StoredEvent event, Map<String, JsonNode> metadata) {
        length += event.json().length();
        String game = appended.game().id();
        // Its place in its stream already tells it from all others, and a random id is slow to make.
        messages.add(new GenericDomainEventMessage<>(
                appended.game().kind().name(),
                game,
                sequence,
                event,
                metadata,
                game + "/" + sequence,
                appended.written().entry().time()));
    }
}
