package muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.http.HttpResponse.BodyHandlers;
import muster.wire.Json;

/** A stream of server-sent events, read one message at a time. */
public final class Listener implements AutoCloseable {
    private final InputStream in;
    private final BufferedReader lines;

    public Listener(Remote game, String seat, String... headers) {
        this(game.client(), game.path() + "/stream", game.tokens().get(seat), headers);
    }

    public Listener(Client client, String path, String token, String... headers) {
        var reply = Client.send(client.request(path, token, headers).build(), BodyHandlers.ofInputStream());
        assertThat(reply.headers().firstValue("Content-Type")).contains("text/event-stream");
        in = reply.body();
        lines = new BufferedReader(new InputStreamReader(in, UTF_8));
    }

    /** The next message's data, or null at the stream's end. Its id, if it has one, must be its entry's number. */
    public JsonNode next() throws IOException {
        String id = "";
        for (var line = lines.readLine(); line != null; line = lines.readLine()) {
            id = line.startsWith("id: ") ? line.substring(4) : id;
            if (line.startsWith("data: ")) {
                var data = Json.parse(line.substring(6));
                assertThat(data.path("n").asText()).isEqualTo(id);
                return data;
            }
        }
        return null;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
