package muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.net.http.HttpHeaders;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.function.Predicate;
import java.util.function.Supplier;
import muster.api.openapi.ReplyExamples;
import muster.wire.Json;

/**
 * A server on which every operation has been used once, as {@link TourScript} says. It keeps each request, and what came back.
 * The examples in the description are those replies, and the tests of ETags, pages and spoilt input start from those requests.
 */
public final class Tour implements AutoCloseable {
    /** More than any test sends in a second. */
    public static final int RATE = 1_000_000;

    private static Tour shared;

    private final Mailbox mailbox = new Mailbox();
    final Receiver receiver = new Receiver();
    public final TestServer server =
            new TestServer(TestPostgres.migrated(), new HandClock(), mailbox.settings(), RATE).seeded(1);
    public final Operations operations = new Operations(server);
    public final List<Visit> visits = new ArrayList<>();

    /** By operation, and then by media type. */
    public final ObjectNode replies = Json.object();

    /** Those of each operation's first reply. */
    public final Map<Operations.Operation, HttpHeaders> headers = new LinkedHashMap<>();

    private Tour() {}

    public static Tour fresh() {
        var tour = new Tour();
        TourScript.play(tour);
        return tour;
    }

    /** For tests that only read. */
    public static synchronized Tour shared() {
        if (shared == null) {
            shared = fresh();
        }
        return shared;
    }

    /** The route is such as "GET /v1/me". */
    JsonNode show(String route, String token) {
        return show(route, token, "");
    }

    /** The body is in single quotes. */
    JsonNode show(String route, String token, String body) {
        return show(route, () -> token, body);
    }

    JsonNode show(String route, Supplier<String> token, String body) {
        return show(route, token, body.isEmpty() ? new byte[0] : Json.bytes(Quoted.json(body)));
    }

    JsonNode upload(String route, String token, String text) {
        return upload(route, token, text.getBytes(UTF_8));
    }

    JsonNode upload(String route, String token, byte[] file) {
        return show(route, () -> token, file);
    }

    /** An operation's first reply is its example. A read is asked for in each of its media types. */
    private JsonNode show(String route, Supplier<String> token, byte[] body) {
        var visit = visit(route, token, body);
        var kept = Json.object();
        var reply = visit.call();
        headers.putIfAbsent(visit.operation(), reply.raw().headers());
        var json = keep(kept, reply);
        visit.operation().types().stream().skip(1).forEach(type -> keep(kept, visit.call("Accept", type)));
        replies.putIfAbsent(visit.operation().id(), kept);
        return json;
    }

    /** {@code cause} runs once the stream is open, and must make it send something. */
    void showStream(String route, String token, Runnable cause) {
        var visit = visit(route, () -> token, new byte[0]);
        var reply = visit.send("GET", HttpResponse.BodyHandlers.ofInputStream());
        headers.putIfAbsent(visit.operation(), reply.headers());
        try (var text = new Scanner(reply.body(), UTF_8).useDelimiter("\n\n")) {
            cause.run();
            var first = text.tokens()
                    .limit(3)
                    .filter(message -> !message.startsWith(":"))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError(visit + " sent only heartbeats"));
            replies.putObject(visit.operation().id()).put("text/event-stream", first + "\n\n");
        }
    }

    private Visit visit(String route, Supplier<String> token, byte[] body) {
        var parts = route.split(" ");
        var visit = new Visit(server.client, operations.find(parts[0], parts[1]), parts[1], token, body);
        visits.add(visit);
        return visit;
    }

    private static JsonNode keep(ObjectNode kept, Client.Reply reply) {
        var json = reply.ok();
        var type = reply.header("Content-Type").replaceFirst(";.*", "");
        if (!type.isEmpty() && !type.startsWith("image/")) {
            kept.set(type, json.isNull() ? TextNode.valueOf(reply.raw().body()) : json);
        }
        return json;
    }

    /** Shows each read of this kind of game that hasn't been shown, and needs nothing but the game and the seat. */
    void showOtherReads(Remote game, String seat) {
        var root = game.path().replace(game.id(), "{id}");
        for (var operation : operations.all) {
            var target = operation.path().replace(root, game.path()).replace("{seat}", seat);
            if (operation.readsAGame() && !replies.has(operation.id()) && !target.contains("{")) {
                show("GET " + target, game.tokens().get(seat));
            }
        }
    }

    void showProblem(Client.Reply refusal) {
        replies.putObject(ReplyExamples.PROBLEM).set("application/problem+json", refusal.json());
    }

    /** Keeps the first such body that a webhook has been sent. */
    void showWebhook(String name, Predicate<JsonNode> wanted) {
        server.deliverAfter(Duration.ZERO);
        var body = receiver.calls.stream()
                .map(call -> Json.parse(call.body()))
                .filter(wanted)
                .findFirst()
                .orElseThrow(() -> new AssertionError("No webhook was sent a " + name));
        replies.putObject(name).set("application/json", body);
    }

    /** All that its webhooks have been sent. */
    public List<Receiver.Call> deliveries() {
        return receiver.calls;
    }

    @Override
    public void close() {
        server.close();
        receiver.close();
        mailbox.close();
    }
}
