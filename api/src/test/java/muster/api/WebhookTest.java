package muster.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import muster.testing.Client;
import muster.testing.Quoted;
import muster.testing.Remote;
import muster.testing.TestServer;
import muster.wire.Json;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Against a receiver of the test's own, on loopback. */
class WebhookTest {
    private record Call(String target, Headers headers, String body) {}

    private record Answer(int status, String header, String value, String body) {}

    private final List<Call> calls = new CopyOnWriteArrayList<>();
    private final Queue<Answer> answers = new LinkedBlockingQueue<>();
    private TestServer server = TestServer.fresh();
    private HttpServer receiver;

    @BeforeEach
    void listen() throws IOException {
        receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        receiver.createContext("/", exchange -> {
            calls.add(new Call(
                    exchange.getRequestURI().toString(),
                    exchange.getRequestHeaders(),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
            var answer = requireNonNullElse(answers.poll(), answer(200));
            exchange.getResponseHeaders().add(answer.header(), answer.value());
            exchange.sendResponseHeaders(answer.status(), 0);
            exchange.getResponseBody().write(answer.body().getBytes(UTF_8));
            exchange.close();
        });
        receiver.start();
    }

    @AfterEach
    void stop() {
        receiver.stop(0);
        server.close();
    }

    private static Answer answer(int status) {
        return new Answer(status, "Location", "/elsewhere", "");
    }

    private Client.Reply hook(Remote game, String with, String format) {
        var body = Json.object()
                .put("url", "http://127.0.0.1:" + receiver.getAddress().getPort() + "/hook")
                .put("format", format);
        return game.client()
                .call("PUT", game.path() + "/seats/rome/webhook", game.tokens().get(with), body.toString());
    }

    /** Rome's webhook is set, and a new round has made it awaited. */
    private Remote awaited(String format, String fields) {
        var war = server.client.small(fields);
        hook(war, "rome", format).ok();
        return war.round();
    }

    /** Lets time pass, delivers what is due, and gives how many calls there have been. */
    private int after(Duration time) {
        server.clock.advance(time);
        for (int turns = 0; server.services.courier.deliverOne(); turns++) {
            assertThat(turns).isLessThan(20);
        }
        return calls.size();
    }

    @Test
    void aJsonNoticeIsSignedAndSaysOnlyWhichGameAwaitsWhichSeatUntilWhen() throws Exception {
        var war = server.client.small("deadlines:{orders:'PT48H'},name:'Italy'");
        var secret = hook(war, "rome", "json").ok().get("secret").asText();
        war.round();
        assertThat(calls).as("a command never waits for a call").isEmpty();

        assertThat(after(Duration.ZERO)).isEqualTo(1);

        var call = calls.get(0);
        assertThat(Json.parse(call.body()))
                .isEqualTo(Quoted.json("{type:'awaited',timestamp:'2027-03-20T12:00:00Z',data:{kind:'campaign',game:'"
                        + war.id() + "',name:'Italy',seat:'rome',deadline:'2027-03-22T12:00:00Z'}}"));
        var mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(Base64.getDecoder().decode(secret.substring("whsec_".length())), "HmacSHA256"));
        var signed = call.headers().getFirst("webhook-id") + "."
                + call.headers().getFirst("webhook-timestamp") + "." + call.body();
        assertThat(call.headers().getFirst("webhook-signature"))
                .isEqualTo("v1," + Base64.getEncoder().encodeToString(mac.doFinal(signed.getBytes(UTF_8))));
    }

    @Test
    void aSeatIsRemindedOnceNearItsDeadlineUnlessItHasAnswered() {
        var war = awaited("json", "deadlines:{orders:'PT48H'}");
        assertThat(after(Duration.ofHours(35))).isEqualTo(1);
        assertThat(after(Duration.ofHours(1))).isEqualTo(2);
        assertThat(calls.get(1).body()).contains("deadline-near");
        war.send("gauls", "{type:'submit-orders',orders:[]}");
        assertThat(after(Duration.ofHours(11))).isEqualTo(2);

        war.round().send("rome", "{type:'submit-orders',orders:[]}");

        assertThat(after(Duration.ofHours(47)))
                .as("only the new round's summons")
                .isEqualTo(3);
    }

    @Test
    void aCampaignsWebhookAlsoCallsItsSeatToItsBattles() {
        var war = server.client.small("");
        hook(war, "rome", "json").ok();

        war.round("gauls", march("1-milan", "po", "capua"));

        assertThat(after(Duration.ZERO)).isEqualTo(1);
        assertThat(calls.get(0).body()).contains(war.battles().get(0).id()).doesNotContain("capua");
    }

    @Test
    void aFailureOrARedirectIsTriedAgainWithBackoffUnderTheSameId() {
        answers.addAll(List.of(answer(500), answer(307)));
        awaited("json", "");

        assertThat(Stream.of(0, 4, 1, 9, 1, 86_400).map(seconds -> after(Duration.ofSeconds(seconds))))
                .containsExactly(1, 1, 2, 2, 3, 3);
        assertThat(calls).map(Call::target).containsOnly("/hook");
        assertThat(calls.stream()
                        .map(call -> call.headers().getFirst("webhook-id"))
                        .distinct())
                .hasSize(1);
    }

    @Test
    void a429IsLeftAloneForAsLongAsItAsks() {
        answers.addAll(List.of(
                new Answer(429, "Retry-After", "90", ""),
                new Answer(429, "Retry-After", "65", "{\"retry_after\": 64.5, \"global\": false}")));
        awaited("discord", "");

        assertThat(Stream.of(0, 89_000, 1_000, 64_400, 100).map(millis -> after(Duration.ofMillis(millis))))
                .containsExactly(1, 1, 2, 2, 3);
    }

    @Test
    void aNoticeOutlivesARestartBeforeItsDelivery() {
        awaited("json", "");

        server.close();
        server = server.twin();

        assertThat(after(Duration.ZERO)).isEqualTo(1);
    }

    @Test
    void playersTextCannotPingAnyoneOnDiscordAndADeletedWebhookIsNotCalledAgain() {
        answers.add(answer(404));
        var war = awaited("Discord", "name:'@everyone <@123> [x](y) " + "*".repeat(3_000) + "'");
        after(Duration.ZERO);

        var message = Json.parse(calls.get(0).body());
        assertThat(message.get("allowed_mentions")).isEqualTo(Quoted.json("{parse:[]}"));
        assertThat(message.get("content").asText())
                .doesNotContain("@everyone", "<@1", "[x](")
                .hasSizeLessThanOrEqualTo(2_000)
                .endsWith("awaits rome.");
        assertThat(calls.get(0).target()).isEqualTo("/hook?wait=true");
        war.round();
        assertThat(after(Duration.ofDays(1))).isEqualTo(1);
    }

    @Test
    void reassigningTheSeatOrDeletingTheWebhookEndsItAtOnce() {
        var reassigned = awaited("json", "");
        var deleted = awaited("json", "");
        assertThat(hook(deleted, "gauls", "json").status()).isEqualTo(403);

        server.client
                .call(
                        "POST",
                        reassigned.path() + "/seats/rome/token",
                        reassigned.tokens().get("umpire"),
                        "")
                .ok();
        server.client
                .call(
                        "DELETE",
                        deleted.path() + "/seats/rome/webhook",
                        deleted.tokens().get("rome"),
                        "")
                .ok();

        assertThat(after(Duration.ZERO)).isZero();
    }

    @Test
    void unlessTheHostAllowsItLoopbackIsRefusedAndIsNotCalledEvenIfItIsStored() {
        var war = awaited("json", "");
        server.close();
        server = new TestServer(server.services.database.url(), server.clock, false, 0);

        assertThat(hook(war.on(server.client), "rome", "json").problem()).isEqualTo("422 private-address");
        assertThat(after(Duration.ZERO)).isZero();
        assertThat(server.count("notices where attempts = 1")).isEqualTo(1);
    }

    @Test
    void aWebhookSetWhileADeadlineRunsGetsItsReminder() {
        hook(server.client.small("deadlines:{orders:'PT48H'}"), "rome", "json").ok();

        assertThat(after(Duration.ofHours(36))).isEqualTo(1);
    }

    @Test
    void aPlayerWhomABotMayReplaceIsCalledAgain() {
        var war = awaited("json", "");
        assertThat(after(Duration.ZERO)).isEqualTo(1);

        war.send("gauls", "{type:'propose',command:{type:'set-bot',country:'rome',bot:true}}");

        assertThat(after(Duration.ZERO)).isEqualTo(2);
    }
}
