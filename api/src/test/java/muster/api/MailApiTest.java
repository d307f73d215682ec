package muster.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.icegreen.greenmail.util.GreenMailUtil;
import jakarta.mail.MessagingException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import muster.testing.Client;
import muster.testing.HandClock;
import muster.testing.Mailbox;
import muster.testing.Mailbox.Mail;
import muster.testing.RefusingSmtp;
import muster.testing.Remote;
import muster.testing.TestCampaign;
import muster.testing.TestPostgres;
import muster.testing.TestServer;
import muster.wire.Json;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The mails' routes and pages, against GreenMail on loopback. The tests share a server, and each has its own game and addresses. */
class MailApiTest {
    private static final Mailbox MAILBOX = new Mailbox();
    private static final TestServer SERVER =
            new TestServer(TestPostgres.migrated(), new HandClock(), MAILBOX.settings(), 0);
    private static final String LETTER = "{type:'send-letter',to:['rome'],text:'Strike at Utica.'}";

    private final Remote war = SERVER.client.small("name:'Italy'");
    private final String address = "p" + war.id() + "@example.org";

    @AfterEach
    void forget() {
        SERVER.services.database.update("delete from subscriptions");
        MAILBOX.take();
    }

    @AfterAll
    static void stop() {
        SERVER.close();
        MAILBOX.close();
    }

    private static Client.Reply ask(Remote game, String seat, String address) {
        return game.client()
                .call(
                        "PUT",
                        game.path() + "/seats/" + seat + "/email",
                        game.tokens().get(seat),
                        Json.object().put("address", address).toString());
    }

    private static JsonNode status(Remote game) {
        return game.get("rome", "/seats/rome/notices").ok().path("email");
    }

    private static List<Mail> after(Duration time) {
        SERVER.deliverAfter(time);
        return MAILBOX.take();
    }

    private static Mail onlyMail() {
        var mails = after(Duration.ZERO);
        assertThat(mails).hasSize(1);
        return mails.get(0);
    }

    private static HttpResponse<String> open(String method, String link, String body, String... headers) {
        return Client.send(
                SERVER.client
                        .request(link, null, headers)
                        .method(method, HttpRequest.BodyPublishers.ofString(body))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    private static Mail subscribe(Remote game, String seat, String address) {
        ask(game, seat, address).ok();
        var mail = onlyMail();
        assertThat(open("POST", mail.link("confirm"), "").body()).contains("Your address is confirmed");
        return mail;
    }

    private static TestServer through(String url, String password) {
        return new TestServer(SERVER.services.database.url(), SERVER.clock, Mailbox.settings(url, password), 0);
    }

    @Test
    void anAddressGetsOneMailAndNothingMoreUntilItsOwnerPressesConfirm() {
        assertThat(ask(war, "rome", address).ok().get("state").asText()).isEqualTo("unconfirmed");
        ask(war, "rome", address).ok();
        war.round().send("gauls", LETTER);
        var request = onlyMail();
        assertThat(request.header("To")).isEqualTo(address);
        assertThat(request.subject() + request.body()).as("a player's words").doesNotContain("Italy", "rome", "Rome");

        ask(war, "rome", address).ok();
        for (var method : List.of("GET", "HEAD")) {
            assertThat(open(method, request.link("confirm"), "").statusCode()).isEqualTo(200);
            assertThat(open(method, request.link("stop"), "").statusCode()).isEqualTo(200);
        }
        war.round();
        assertThat(after(Duration.ofDays(1))).isEmpty();
        assertThat(status(war).get("state").asText()).isEqualTo("unconfirmed");

        open("POST", request.link("confirm") + "&utm_source=mail", "");
        assertThat(after(Duration.ZERO)).as("what happened before").isEmpty();
        assertThat(ask(war, "rome", address).ok().get("state").asText()).isEqualTo("active");
        war.round();
        assertThat(onlyMail().subject()).isEqualTo("“Italy” awaits Rome");
    }

    @Test
    void aMailHasNoTokenAndOneClickStopsItForGood() {
        var request = subscribe(war, "rome", address);
        war.round();
        var mail = onlyMail();
        assertThat(mail.body()).isEqualTo("""
                “Italy” awaits Rome, to send orders for the summer of year 1.

                Open the game on a device that holds your seat:
                https://muster.example.org/#/campaigns/%s

                To stop these mails:
                https://muster.example.org%s""".formatted(war.id(), mail.link("stop")));
        assertThat(GreenMailUtil.getWholeMessage(mail.message()))
                .doesNotContain(war.tokens().values());
        assertThat(mail.header("From")).isEqualTo("Our club <muster@example.org>");
        assertThat(List.of(request, mail)).allSatisfy(each -> {
            assertThat(each.header("List-Unsubscribe"))
                    .isEqualTo("<" + TestServer.PUBLIC_URL + each.link("stop") + ">");
            assertThat(each.header("List-Unsubscribe-Post")).isEqualTo("List-Unsubscribe=One-Click");
        });
        assertThat(SERVER.client
                        .get(war.path(), mail.link("stop").split("=")[1])
                        .status())
                .isEqualTo(401);

        war.send("gauls", LETTER);
        assertThat(open(
                                "POST",
                                mail.link("stop"),
                                "--b\r\nContent-Disposition: form-data; name=\"List-Unsubscribe\"\r\n\r\nOne-Click\r\n--b--\r\n",
                                "Content-Type",
                                "multipart/form-data; boundary=b")
                        .statusCode())
                .isEqualTo(200);
        assertThat(status(war).get("state").asText()).isEqualTo("stopped");
        assertThat(open(
                                "POST",
                                mail.link("stop"),
                                "List-Unsubscribe=One-Click",
                                "Content-Type",
                                "application/x-www-form-urlencoded")
                        .statusCode())
                .isEqualTo(200);
        assertThat(open("POST", request.link("confirm"), "").statusCode()).isEqualTo(410);
        war.round();
        assertThat(after(Duration.ofDays(1))).isEmpty();

        ask(war, "rome", address).ok();
        assertThat(onlyMail().subject()).isEqualTo(request.subject());
    }

    @Test
    void aSeatMayAskFiveStrangersADayAndOneWhoRefusesIsLeftAlone() {
        assertThat(IntStream.range(0, 6).map(n -> ask(war, "rome", n + address).status()))
                .containsExactly(200, 200, 200, 200, 200, 422);
        var request = onlyMail();
        assertThat(request.header("To")).isEqualTo(4 + address);

        open("POST", request.link("stop"), "");
        SERVER.clock.advance(Duration.ofDays(29));

        assertThat(ask(war, "gauls", 4 + address).detail()).contains("refused");
    }

    @Test
    void aLinkThatIsOldOrSpoiltConfirmsNothing() {
        ask(war, "rome", address).ok();
        var link = onlyMail().link("confirm");
        for (var spoilt : List.of("/mail/confirm", "/mail/confirm?token=%00", link.substring(0, link.length() - 1))) {
            assertThat(open("POST", spoilt, "").statusCode()).isEqualTo(404);
        }
        SERVER.clock.advance(Duration.ofDays(7));

        assertThat(open("POST", link, "").body()).contains("expired");
        assertThat(status(war).get("state").asText()).isEqualTo("unconfirmed");
    }

    @Test
    void playersTextStaysTextInHeadersBodiesAndPages() throws MessagingException {
        var name = "=?utf-8?Q?a=0A?= <b>&\r\nBcc: x@example.org\r\n.\r\nQUIT %s";
        var game = SERVER.client.create("campaigns", TestCampaign.smallSetup("").put("name", name));
        var request = subscribe(game, "rome", address);
        game.round();

        var mail = onlyMail();
        var line = "“" + name.replace("\r\n", "  ") + "” awaits Rome";
        assertThat(mail.subject()).isEqualTo(line);
        assertThat(mail.body()).startsWith(line + ", to send orders");
        assertThat(mail.header("Bcc")).isNull();
        assertThat(mail.message().getContentType()).isEqualTo("text/plain; charset=UTF-8");
        assertThat(open("GET", request.link("stop"), "").body())
                .contains("&lt;b&gt;&amp;")
                .doesNotContain("<b>");
    }

    @Test
    void aSeatSeesThatTheLoginIsWrongAndItsMailComesOnceThatIsMended() {
        subscribe(war, "rome", address);
        war.round();
        var began = SERVER.clock.instant();
        try (var wrong = through(MAILBOX.url(), "mistyped")) {
            wrong.deliverAfter(Duration.ZERO);
        }

        assertThat(status(war).get("failure"))
                .isEqualTo(Json.object()
                        .put("reason", "The host's mail server refused Muster's login. Tell the host.")
                        .put("since", began.toString())
                        .put("nextAttempt", began.plusSeconds(5).toString()));
        assertThat(SERVER.client.get("/metrics", Client.HOST_KEY).raw().body()).contains("muster_mails_failing 1");
        assertThat(after(Duration.ofSeconds(4))).isEmpty();
        assertThat(after(Duration.ofSeconds(1))).hasSize(1);
        assertThat(status(war).has("failure")).isFalse();
    }

    @Test
    void aMailOutlastsWeeksOfTheHostsTroubleAndCanStillBeConfirmed() throws Exception {
        ask(war, "rome", address).ok();
        try (var smtp = new RefusingSmtp("RCPT", "550 relay not permitted");
                var refused = through(smtp.url(), null)) {
            IntStream.range(0, 70).forEach(n -> refused.deliverAfter(Duration.ofHours(6)));
        }

        var mails = after(Duration.ofHours(6));

        assertThat(mails).hasSize(1);
        assertThat(open("POST", mails.get(0).link("confirm"), "").body()).contains("Your address is confirmed");
    }

    @Test
    void anAddressEndsWithItsSeatsTokenAndIsSilentWhileItsGameIsDeleted() {
        var request = subscribe(war, "rome", address);
        subscribe(war, "gauls", address);
        subscribe(war, "carthage", address);
        var friend = war.key("carthage", "Friend", "").get("key").asText();
        war.round().handOut("rome");
        war.tokens()
                .put(
                        "gauls",
                        war.call("gauls", "POST", "/seats/gauls/token", "")
                                .ok()
                                .get("token")
                                .asText());
        war.view("gauls");
        war.call("carthage", "DELETE", "/seats/carthage/keys/" + friend, "").ok();

        assertThat(onlyMail().subject()).endsWith("awaits Carthage");
        assertThat(status(war).isMissingNode()).isTrue();
        assertThat(open("POST", request.link("confirm"), "").statusCode()).isEqualTo(404);

        war.round();
        SERVER.client.call("DELETE", war.path(), Client.HOST_KEY, "").ok();
        assertThat(after(Duration.ofDays(1))).isEmpty();
        SERVER.client.call("POST", war.path() + "/restore", Client.HOST_KEY, "").ok();
        war.round();
        var mail = onlyMail();

        SERVER.client.call("DELETE", war.path(), Client.HOST_KEY, "").ok();
        assertThat(open("POST", mail.link("stop"), "").body()).contains("The mails are stopped");
    }

    @Test
    void onlyTheSeatItselfSeesOrSetsItsAddress() {
        for (var other : List.of("gauls", "umpire", "spectator")) {
            assertThat(war.get(other, "/seats/rome/notices").status()).isEqualTo(403);
            assertThat(war.call(other, "PUT", "/seats/rome/email", "{address:'" + address + "'}")
                            .status())
                    .isEqualTo(403);
        }
        assertThat(ask(war, "spectator", address).status()).isEqualTo(403);
        assertThat(ask(war, "rome", "rome at example.org").problem()).isEqualTo("422 faulty-address");

        ask(war, "rome", address).ok();
        war.call("rome", "DELETE", "/seats/rome/email", "").ok();
        assertThat(status(war).isMissingNode()).isTrue();
    }
}
