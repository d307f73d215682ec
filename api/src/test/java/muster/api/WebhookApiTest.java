package muster.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static muster.testing.Receiver.answer;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Base64;
import java.util.List;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import muster.testing.Client;
import muster.testing.Quoted;
import muster.testing.Receiver;
import muster.testing.Receiver.Call;
import muster.testing.Remote;
import muster.testing.TestServer;
import muster.wire.Json;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The webhooks' routes, against a receiver of the test's own, on loopback. */
class WebhookApiTest {

    private final Receiver receiver = new Receiver();
    private final List<Call> calls = receiver.calls;
    private final TestServer server = TestServer.fresh();

    @AfterEach
    void stop() {
        receiver.close();
        server.close();
    }

    private Client.Reply hook(Remote game, String with, String format) {
        return game.call(
                with, "PUT", "/seats/rome/webhook", "{url:'" + receiver.url("/hook") + "',format:'" + format + "'}");
    }

    /** Rome's webhook is set, and a new round has made it awaited. */
    private Remote awaited(String format, String fields) {
        var war = server.client.small(fields);
        hook(war, "rome", format).ok();
        return war.round();
    }

    /** Lets time pass, delivers what is due, and gives how many calls there have been. */
    private int after(Duration time) {
        server.deliverAfter(time);
        return calls.size();
    }

    @Test
    void aJsonNoticeIsSignedAndSaysWhichGameAwaitsWhichSeatForWhatAndUntilWhen() throws Exception {
        var war = server.client.small("deadlines:{orders:'PT48H'},name:'Italy'");
        var secret = hook(war, "rome", "json").ok().get("secret").asText();
        war.round();
        assertThat(calls).as("a command never waits for a call").isEmpty();

        assertThat(after(Duration.ZERO)).isEqualTo(1);

        var call = calls.get(0);
        assertThat(Json.parse(call.body()))
                .isEqualTo(Quoted.json(
                        "{type:'awaited',timestamp:'2027-03-20T12:00:00Z',data:{kind:'campaign',game:'" + war.id()
                                + "',name:'Italy',seat:'rome',deadline:'2027-03-22T12:00:00Z',task:'orders',what:'send orders for the summer of year 1',link:'https://muster.example.org/#/campaigns/"
                                + war.id() + "'}}"));
        var mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(Base64.getDecoder().decode(secret.substring("whsec_".length())), "HmacSHA256"));
        var signed = call.headers().getFirst("webhook-id") + "."
                + call.headers().getFirst("webhook-timestamp") + "." + call.body();
        assertThat(call.headers().getFirst("webhook-signature"))
                .isEqualTo("v1," + Base64.getEncoder().encodeToString(mac.doFinal(signed.getBytes(UTF_8))));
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
    void aSeatSeesWhyItsWebhookFails() {
        receiver.answers.add(answer(500));
        var war = awaited("Discord", "");
        after(Duration.ZERO);

        assertThat(war.get("rome", "/seats/rome/notices")
                        .ok()
                        .at("/webhook/failure/reason")
                        .asText())
                .isEqualTo("The webhook answered 500.");
    }
}
