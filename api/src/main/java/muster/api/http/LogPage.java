package muster.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import java.io.IOException;
import muster.infra.reads.Reads;
import muster.wire.Json;

/** A page of a log, written an entry at a time. Clients page until one is short, so a long one can't be cut, and goes through a file. */
final class LogPage implements AutoCloseable {
    private static final int MOST_IN_MEMORY = 256 << 10;

    private final SpillingBuffer buffer = new SpillingBuffer(MOST_IN_MEMORY);
    private String separator = "";

    LogPage() {
        write("{\"entries\":[");
    }

    void add(JsonNode entry) {
        write(separator);
        separator = ",";
        buffer.add(Json.bytes(entry));
    }

    HttpResponse<?> reply(Reads.PageEnd end) throws IOException {
        ArrayNode warnings = Json.array();
        end.warnings().forEach(warnings::add);
        write("]" + (warnings.isEmpty() ? "" : ",\"warnings\":" + Json.text(warnings)) + ",\"head\":" + end.head()
                + "}");
        Object body = buffer.inMemory() ? buffer.bytes() : buffer.file().handOver();
        return Replies.privately(HttpResponse.ok(body).contentType(MediaType.APPLICATION_JSON));
    }

    private void write(String json) {
        buffer.add(json.getBytes(UTF_8));
    }

    @Override
    public void close() {
        buffer.close();
    }
}
