package muster.api.people;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import muster.testing.Client;
import muster.testing.HandClock;
import muster.testing.Mailbox;
import muster.testing.Mailbox.Mail;
import muster.testing.Person;
import muster.testing.RefusingSmtp;
import muster.testing.Remote;
import muster.testing.TestPostgres;
import muster.testing.TestServer;
import muster.wire.Json;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A member's address and the sign-in links that it gets, against GreenMail on loopback. */
class MailSignInTest {
    private static final Mailbox MAILBOX = new Mailbox();
    private static final TestServer SERVER =
            new TestServer(TestPostgres.migrated(), new HandClock(), MAILBOX.settings(), 0);
    private static final String LETTER = "{type:'send-letter',to:['rome'],text:'Strike at Utica.'}";

    private final Client client = SERVER.client;
    private final Remote italy = client.small("name:'Italy'");
    private final String address = "p" + italy.id() + "@example.org";
    private final Person sam = confirmed(Person.joining(italy, "rome", "Sam"), address);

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

    private static Client.Reply give(Person member, String address) {
        return member.call("PUT", "/v1/me/email", "{address:'" + address + "'}");
    }

    private static Person confirmed(Person member, String address) {
        give(member, address).ok();
        assertThat(open("POST", onlyMail().link("confirm")).body()).contains("is confirmed", "sign-in links");
        return member;
    }

    private static HttpResponse<String> open(String method, String link) {
        return Client.send(
                SERVER.client
                        .request(link, null)
                        .method(method, HttpRequest.BodyPublishers.noBody())
                        .build(),
                HttpResponse.BodyHandlers.ofString());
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

    private Client.Reply ask(String typed, String... headers) {
        return client.call(
                "POST",
                "/v1/sign-ins",
                null,
                Json.object().put("address", typed).toString(),
                headers);
    }

    private List<Mail> askAfter(Duration time) {
        SERVER.clock.advance(time);
        ask(address).ok();
        return after(Duration.ZERO);
    }

    private static String token(Mail mail) {
        var start = TestServer.PUBLIC_URL + "/#/sign-in?token=";
        return mail.body()
                .lines()
                .filter(line -> line.startsWith(start))
                .findFirst()
                .orElseThrow()
                .substring(start.length());
    }

    private Client.Reply use(Mail mail) {
        return client.call("POST", "/v1/me/devices", token(mail), "");
    }

    @Test
    void theLinkLeadsToThePublicUrlAndSignsOneDeviceIn() {
        ask(" " + address.toUpperCase(Locale.ROOT), "X-Forwarded-Host", "elsewhere.example")
                .ok();
        var mail = onlyMail();
        assertThat(mail.header("To")).isEqualTo(address);
        assertThat(mail.subject()).isEqualTo("Sign in to Muster as “Sam”");
        assertThat(mail.body()).contains("who plays in “Italy”").doesNotContain("elsewhere", "127.0.0.1");
        assertThat(client.get("/v1/sign-in", token(mail)).ok().get("name").asText())
                .isEqualTo("Sam");

        var laptop = Person.of(client, use(mail).ok());

        assertThat(laptop.id()).isEqualTo(sam.id());
        assertThat(laptop.get("/v1/me/devices").ok().findValuesAsText("via"))
                .containsExactlyInAnyOrder("joining", "mail");
        assertThat(use(mail).status()).isEqualTo(401);
    }

    private static Map<String, Object> seen(Client.Reply reply) {
        var all = new TreeMap<String, Object>(reply.raw().headers().map());
        all.remove("date");
        all.put("status and body", reply.status() + reply.raw().body());
        return all;
    }

    @Test
    void everyAddressGetsTheSameAnswerBeforeItIsLookedUpAndOnlyAMembersConfirmedOneGetsMail() {
        give(Person.joining(italy, "gauls", "Una"), "unconfirmed" + address).ok();
        onlyMail();
        italy.call("carthage", "PUT", "/seats/carthage/email", "{address:'guest" + address + "'}")
                .ok();
        open("POST", onlyMail().link("confirm"));
        var first = seen(ask("nobody" + address));

        for (int round = 0; round < 3; round++) {
            for (var typed : List.of(address, "nobody" + address, "unconfirmed" + address, "guest" + address)) {
                assertThat(seen(ask(typed))).isEqualTo(first);
            }
            assertThat(SERVER.count("sign_in_requests")).isEqualTo(4);
            assertThat(SERVER.count("notices")).isZero();
            assertThat(after(Duration.ZERO))
                    .map(mail -> mail.header("To"))
                    .isEqualTo(round == 0 ? List.of(address) : List.of());
            assertThat(SERVER.count("sign_in_requests")).isZero();
        }
    }

    @Test
    void whatIsNoAddressIsRefusedAndSoIsAnyOnAServerWithNoMail() {
        assertThat(ask(address + "\r\nBcc: other@example.org").problem()).isEqualTo("422 faulty-address");
        try (var mailless = SERVER.twin()) {
            assertThat(mailless.client
                            .call("POST", "/v1/sign-ins", null, "{\"address\":\"a@example.org\"}")
                            .problem())
                    .isEqualTo("422 no-mail-server");
        }
    }

    @Test
    void aMailboxGetsOneAnHourAndThreeAMonthUntilOneIsUsed() {
        assertThat(IntStream.of(0, 59, 1, 60, 60, 29 * 24 * 60)
                        .map(minutes -> askAfter(Duration.ofMinutes(minutes)).size()))
                .containsExactly(1, 0, 1, 1, 0, 0);

        use(askAfter(Duration.ofDays(1)).get(0)).ok();

        assertThat(askAfter(Duration.ZERO)).hasSize(1);
    }

    @Test
    void aStrangerWhoUsesUpTheLimitShutsNobodyOut() {
        askAfter(Duration.ZERO);
        askAfter(Duration.ofHours(1));
        var last = askAfter(Duration.ofHours(1)).get(0);
        assertThat(askAfter(Duration.ofHours(1))).isEmpty();
        assertThat(use(last).status()).isEqualTo(401);

        assertThat(open("GET", last.link("sign-in")).body()).contains("<button");
        assertThat(after(Duration.ZERO)).isEmpty();
        open("POST", last.link("sign-in"));

        use(onlyMail()).ok();
        assertThat(IntStream.range(0, 5)
                        .map(more -> open("POST", last.link("sign-in")).statusCode()))
                .containsExactly(200, 200, 200, 200, 422);
    }

    @Test
    void theTokenIsMadeAsItsMailIsSentAndIsNeverStored() throws Exception {
        ask(address).ok();
        try (var smtp = new RefusingSmtp("RCPT", "450 4.2.0 Greylisted");
                var failing = new TestServer(
                        SERVER.services.database.url(), SERVER.clock, Mailbox.settings(smtp.url(), null), 0)) {
            failing.deliverAfter(Duration.ZERO);
        }
        var stored = rows("notices") + rows("subscriptions");

        var mail = after(Duration.ofMinutes(20)).get(0);

        assertThat(stored + rows("tokens")).contains("sign-in").doesNotContain(token(mail));
        SERVER.clock.advance(Duration.ofMinutes(14));
        client.get("/v1/sign-in", token(mail)).ok();
        SERVER.clock.advance(Duration.ofMinutes(1));
        assertThat(use(mail).status()).isEqualTo(401);
    }

    private static String rows(String table) {
        return SERVER.services
                .database
                .list("select row::text from " + table + " as row", row -> row.getString(1))
                .toString();
    }

    @Test
    void twoMembersWithOneAddressEachGetALinkThatSaysWhoseItIs() {
        var other = confirmed(Person.joining(client.small("name:'Spain'"), "gauls", "Sam"), address);

        var mails = askAfter(Duration.ZERO);

        assertThat(mails)
                .map(mail -> (mail.body().contains("“Spain”") ? "Spain " : "Italy ")
                        + Person.of(client, use(mail).ok()).id())
                .containsExactlyInAnyOrder("Italy " + sam.id(), "Spain " + other.id());
    }

    @Test
    void aLinkEndsWithTheAddressThatItWasSentToAndAStoppedAddressGetsNone() {
        var mail = askAfter(Duration.ZERO).get(0);

        give(sam, "new" + address).ok();

        assertThat(use(mail).status()).isEqualTo(401);
        var request = onlyMail();
        assertThat(open("POST", request.link("confirm").replace("confirm", "sign-in"))
                        .body())
                .doesNotContain("on its way");
        assertThat(askAfter(Duration.ofHours(2))).isEmpty();
        open("POST", request.link("confirm"));
        open("POST", request.link("stop"));
        ask("new" + address).ok();
        assertThat(after(Duration.ZERO)).isEmpty();
    }

    @Test
    void aFloodOfNoticesDelaysNoSignInLinkOrTest() {
        for (int letters = 0; letters < 22; letters++) {
            italy.send("gauls", LETTER);
            SERVER.deliverAfter(Duration.ZERO);
        }
        assertThat(MAILBOX.take()).hasSize(19);
        sam.call("POST", "/v1/me/notices/test", "").ok();

        assertThat(askAfter(Duration.ZERO))
                .map(Mail::subject)
                .containsExactlyInAnyOrder("Sign in to Muster as “Sam”", "A test notice from Muster");
    }

    @Test
    void oneConfirmationServesAllHisGamesAndEachMailNamesItsSeat() {
        var spain = client.small("name:'Spain'");
        sam.taking(spain, "gauls");

        italy.send("gauls", LETTER);
        spain.send("umpire", "{type:'end-game',reason:'Time.'}");

        var mails = after(Duration.ZERO);
        assertThat(mails)
                .map(mail -> mail.body().lines().findFirst().orElseThrow())
                .containsExactlyInAnyOrder("“Italy” has a letter for Rome.", "“Spain” has ended. Your seat: Gauls.");
        assertThat(open("POST", mails.get(0).link("stop")).body()).contains("no notices or sign-in links for “Sam”");
        assertThat(sam.get("/v1/me/notices").ok().at("/email/state").asText()).isEqualTo("stopped");
    }

    @Test
    void aSeatCannotAskMoreStrangersByMakingMembersOfItsKeys() {
        assertThat(IntStream.range(0, 6).map(n -> {
                    italy.key("gauls", "key", "");
                    var member = Person.joining(italy, "key", "Kim");
                    int status = give(member, n + address).status();
                    member.call("DELETE", "/v1/me", "").ok();
                    return status;
                }))
                .containsExactly(200, 200, 200, 200, 200, 422);
    }
}
