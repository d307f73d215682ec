package muster.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Set;
import java.util.stream.Collectors;
import muster.api.openapi.ProblemCodes;
import muster.wire.Json;

/** Real HTTP. Every JSON reply is held against the server's OpenAPI description. */
public class Client {
    public static final String HOST_KEY = "the-host-key-of-the-tests";
    public static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private static final Set<String> CODES = ProblemCodes.all().stream()
            .flatMap(listed -> listed.statuses().stream().map(status -> status + " " + listed.code()))
            .collect(Collectors.toSet());
    private static Contract contract;

    public final String base;

    public record Reply(HttpResponse<String> raw, JsonNode json) implements PlayedGame.Answer {
        public int status() {
            return raw.statusCode();
        }

        public String header(String name) {
            return raw.headers().firstValue(name).orElse("");
        }

        @Override
        public boolean refused() {
            return Set.of(400, 403, 422).contains(status());
        }

        @Override
        public JsonNode ok() {
            assertThat(status()).as(raw.body()).isBetween(200, 299);
            return json;
        }

        /** Such as "422 over-quota". */
        public String problem() {
            return status() + " " + json.path("code").asText();
        }

        public String detail() {
            return json.path("detail").asText();
        }
    }

    public Client(int port) {
        base = "http://127.0.0.1:" + port;
    }

    public HttpRequest.Builder request(String path, String token, String... headers) {
        var request = HttpRequest.newBuilder(URI.create(base + path)).timeout(Duration.ofMinutes(8));
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        return headers.length == 0 ? request : request.headers(headers);
    }

    public Reply call(String method, String path, String token, HttpRequest.BodyPublisher body, String... headers) {
        var raw =
                send(request(path, token, headers).method(method, body).build(), HttpResponse.BodyHandlers.ofString());
        var type = raw.headers().firstValue("Content-Type").orElse("");
        var json = type.matches("application/(problem\\+)?json") ? Json.parse(raw.body()) : NullNode.instance;
        assertThat(raw.statusCode() < 400 || type.equals("application/problem+json"))
                .as("a problem: %s", raw.body())
                .isTrue();
        if (raw.statusCode() >= 400 && !json.isNull()) {
            assertThat(CODES)
                    .as("the problem codes")
                    .contains(raw.statusCode() + " " + json.path("code").asText());
        }
        if (!json.isNull() && !path.equals("/openapi.json")) {
            contract(this).check(method, path, raw.statusCode(), type, json);
        }
        return new Reply(raw, json);
    }

    static synchronized Contract contract(Client client) {
        if (contract == null) {
            contract =
                    new Contract((ObjectNode) client.get("/openapi.json", null).ok());
        }
        return contract;
    }

    public static <T> HttpResponse<T> send(HttpRequest request, HttpResponse.BodyHandler<T> handler) {
        try {
            return HTTP.send(request, handler);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    public Reply get(String path, String token, String... headers) {
        return call("GET", path, token, HttpRequest.BodyPublishers.noBody(), headers);
    }

    public Reply call(String method, String path, String token, String body, String... headers) {
        return call(method, path, token, HttpRequest.BodyPublishers.ofString(body), headers);
    }

    public Reply post(String path, String token, byte[] body, String... headers) {
        return call("POST", path, token, HttpRequest.BodyPublishers.ofByteArray(body), headers);
    }

    public Remote create(String games, JsonNode setup) {
        return Remote.of(
                this,
                call("POST", "/v1/" + games, HOST_KEY, setup.toString(), "Content-Type", "application/json")
                        .ok());
    }

    public Remote campaign(String setup) {
        return create("campaigns", Quoted.json(setup));
    }

    /** The small map of the rules' own tests, with these fields. */
    public Remote small(String fields) {
        return create("campaigns", TestCampaign.smallSetup(fields));
    }

    public Remote battle(String setup) {
        return create("battles", Quoted.json(setup));
    }

    public Reply tryImport(String archive) {
        return call("POST", "/v1/imports", HOST_KEY, archive, "Content-Type", "application/x-ndjson");
    }

    public Remote importArchive(String archive) {
        return Remote.of(this, tryImport(archive).ok());
    }
}
