package muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import muster.wire.Json;

/** The three calls of Discord's bot API that the example makes, on loopback. It refuses what Discord documents as refused. */
public final class MockDiscord implements AutoCloseable {
    public static final String TOKEN = "the-token-of-the-test-bot";

    /** This user takes no direct messages. */
    public static final String UNREACHABLE = "403";

    private static final long EPOCH = 1_420_070_400_000L;
    private static final Pattern MESSAGES =
            Pattern.compile("(GET|POST) /api/v10/channels/(\\w+)/messages(?:\\?after=(\\d+)&limit=(\\d+))?");

    private final HttpServer server;
    private final List<ObjectNode> messages = new ArrayList<>();
    private long lastId;
    private int posts;
    private int failingPost;
    private int failure;
    private long limitedUntil = System.nanoTime();
    private int tooSoon;

    public MockDiscord() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::handle);
        server.start();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/api/v10";
    }

    /** So many posts from now, one gets that status. With 500 its message is kept all the same. */
    public synchronized void failPost(int nth, int status) {
        failingPost = posts + nth;
        failure = status;
    }

    /** The calls that didn't wait as a 429 asked. */
    public synchronized int tooSoon() {
        return tooSoon;
    }

    public synchronized ObjectNode write(String channel, String user, String content) {
        lastId = Math.max(lastId + 1, (System.currentTimeMillis() - EPOCH) << 22);
        var message = Json.object()
                .put("id", String.valueOf(lastId))
                .put("channel_id", channel)
                .put("content", content);
        message.putObject("author").put("id", user);
        messages.add(message);
        return message;
    }

    /** The bodies of the bot's messages there. A user's direct messages are in the channel "dm" and his id. */
    public synchronized List<JsonNode> posted(String channel) {
        return in(channel).stream()
                .filter(message -> message.has("sent"))
                .map(message -> message.get("sent"))
                .toList();
    }

    private List<ObjectNode> in(String channel) {
        return messages.stream()
                .filter(message -> message.get("channel_id").asText().equals(channel))
                .toList();
    }

    private synchronized void handle(HttpExchange call) throws IOException {
        var line = call.getRequestMethod() + " " + call.getRequestURI();
        var body = new String(call.getRequestBody().readAllBytes(), UTF_8);
        var route = MESSAGES.matcher(line);
        tooSoon += System.nanoTime() - limitedUntil < 0 ? 1 : 0;
        if (!("Bot " + TOKEN).equals(call.getRequestHeaders().getFirst("Authorization"))
                || !call.getRequestHeaders().getFirst("User-Agent").startsWith("DiscordBot (")) {
            refuse(call, 401, "401: Unauthorized");
        } else if (line.equals("POST /api/v10/users/@me/channels")) {
            var user = Json.parse(body).get("recipient_id").asText();
            reply(call, 200, Json.object().put("id", "dm" + user));
        } else if (!route.matches()) {
            refuse(call, 404, "404: Not Found");
        } else if (route.group(1).equals("POST")) {
            post(call, route.group(2), Json.parse(body));
        } else {
            var found = new ArrayList<>(in(route.group(2)).stream()
                    .filter(message -> message.get("id").asLong() > Long.parseLong(route.group(3)))
                    .limit(Integer.parseInt(route.group(4)))
                    .toList());
            Collections.reverse(found);
            reply(call, 200, Json.array().addAll(found));
        }
    }

    private void post(HttpExchange call, String channel, JsonNode sent) throws IOException {
        var content = sent.path("content").asText();
        int status = ++posts == failingPost ? failure : 200;
        if (content.isBlank()
                || content.length() > 2_000
                || sent.path("nonce").asText().length() > 25) {
            refuse(call, 400, "Invalid Form Body");
        } else if (channel.equals("dm" + UNREACHABLE)) {
            refuse(call, 403, "Cannot send messages to this user");
        } else if (status == 429) {
            limitedUntil = System.nanoTime() + Duration.ofMillis(900).toNanos();
            call.getResponseHeaders().add("Retry-After", "1");
            reply(call, 429, Json.object().put("retry_after", 0.9).put("global", false));
        } else {
            var message = messages.stream()
                    .filter(old -> sent.path("enforce_nonce").asBoolean()
                            && old.at("/sent/nonce").equals(sent.get("nonce")))
                    .findFirst()
                    .orElseGet(() -> write(channel, "1", content).set("sent", sent));
            reply(call, status, message);
        }
    }

    private static void refuse(HttpExchange call, int status, String message) throws IOException {
        reply(call, status, Json.object().put("message", message));
    }

    private static void reply(HttpExchange call, int status, JsonNode body) throws IOException {
        var bytes = body.toString().getBytes(UTF_8);
        call.getResponseHeaders().add("Content-Type", "application/json");
        call.sendResponseHeaders(status, bytes.length);
        call.getResponseBody().write(bytes);
        call.close();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
