package muster.api.people;

import static muster.testing.Client.HOST_KEY;
import static muster.testing.Quoted.each;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import muster.infra.Progress;
import muster.infra.backup.Backup;
import muster.infra.backup.Restore;
import muster.testing.Client;
import muster.testing.LocalServer;
import muster.testing.Person;
import muster.testing.Quoted;
import muster.testing.Remote;
import muster.testing.TestPostgres;
import muster.testing.TestServer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DevicesTest {
    private static final String NOTE = "{type:'note',text:'Hello'}";
    private static final TestServer SERVER = TestServer.fresh();

    private final Client client = SERVER.client;
    private final Remote war = client.small("");
    private final Person ann = Person.joining(war, "rome", "Ann");

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    private Client.Reply redeem(String token, String... headers) {
        return client.call("POST", "/v1/me/devices", token, "{\"name\":\"Laptop\"}", headers);
    }

    @Test
    void aSignInLinkWorksOnceAndLookingAtItChangesNothing() throws Exception {
        var made = ann.call("POST", "/v1/me/sign-ins", "").ok();
        var token = made.get("token").asText();
        assertThat(made.get("link").asText()).isEqualTo(client.base + "/#/sign-in?token=" + token);
        assertThat(client.get("/v1/sign-in", token).ok().get("name").asText()).isEqualTo("Ann");

        Callable<Integer> redeem = () -> redeem(token).status();
        assertThat(LocalServer.atOnce(Collections.nCopies(6, redeem)))
                .containsExactlyInAnyOrder(201, 401, 401, 401, 401, 401);
        assertThat(each(ann.get("/v1/me/devices").ok().get("devices"), "via"))
                .containsExactlyInAnyOrder("joining", "link");
    }

    @Test
    void aSignInLinkLastsFifteenMinutes() {
        var first = ann.signInToken();
        var second = ann.signInToken();
        SERVER.clock.advance(Duration.ofMinutes(15).minusSeconds(1));
        assertThat(redeem(first).status()).isEqualTo(201);
        SERVER.clock.advance(Duration.ofSeconds(1));
        assertThat(redeem(second).problem()).isEqualTo("401 unknown-token");
    }

    @Test
    void aDeviceThatIsSignedOutCanDoNothingMoreOnAnyServer() {
        var laptop = ann.onAnotherDevice();
        var spare = ann.signInToken();
        var device = ann.device();
        try (var other = SERVER.twin()) {
            // That server can now decide his next command without asking the database.
            ann.on(other.client).attempt(war, NOTE).ok();
            ann.on(other.client).attempt(war, NOTE).ok();
            laptop.call("DELETE", "/v1/me/devices/" + device, "").ok();

            assertThat(ann.on(other.client).attempt(war, NOTE).problem()).isEqualTo("401 unknown-token");
        }
        assertThat(ann.get(war.path()).status()).isEqualTo(401);
        assertThat(redeem(spare).status()).isEqualTo(401);
        laptop.attempt(war, NOTE).ok();
        assertThat(laptop.call("DELETE", "/v1/me/devices/" + device, "").problem())
                .isEqualTo("404 no-such-token");
        assertThat(Person.joining(war, "carthage", "Bo")
                        .call("DELETE", "/v1/me/devices/" + laptop.device(), "")
                        .status())
                .isEqualTo(404);
    }

    @Test
    void aProgramsTokenEndsWhenItExpiresOrIsEnded() {
        var soon = SERVER.clock.instant().plusSeconds(60);
        var made = ann.call("POST", "/v1/me/tokens", "{name:'Brief',scopes:['play','todo'],expires:'" + soon + "'}")
                .ok();
        var brief = new Person(client, ann.id(), made.get("token").asText());
        var lasting = ann.program("play");
        assertThat(brief.attempt(war, NOTE).ok().get("person").asText()).isEqualTo("Ann");
        lasting.attempt(war, NOTE).ok();

        SERVER.clock.advance(Duration.ofSeconds(60));
        assertThat(brief.attempt(war, NOTE).status()).isEqualTo(401);
        var left = each(ann.get("/v1/me/tokens").ok().get("tokens"), "id");
        assertThat(left).hasSize(1);
        ann.call("DELETE", "/v1/me/tokens/" + left.get(0), "").ok();
        assertThat(lasting.attempt(war, NOTE).status()).isEqualTo(401);
        assertThat(ann.call("POST", "/v1/me/tokens", "{name:'Late',scopes:['read'],expires:'" + soon + "'}")
                        .problem())
                .isEqualTo("422 out-of-range");
    }

    @Test
    void theHostsSignInLinkIsToldInEachOfHisGames() {
        var battle = client.battle("{scenario:'neerwinden'}");
        ann.taking(battle, "french");
        var path = "/v1/members/" + ann.id() + "/sign-ins";
        var mended = Person.of(
                client,
                redeem(client.call("POST", path, HOST_KEY, "").ok().get("token").asText())
                        .ok());

        assertThat(mended.games()).hasSize(2);
        assertThat(war.log("carthage").get(2).at("/events/0/summary").asText())
                .isEqualTo(
                        "The host made a sign-in link for Ann, and could read the secrets of the seat of Rome with it.");
        assertThat(battle.eventTypes("allies")).endsWith("SignInMade");

        // One that he has kept by doesn't reach a game whose log never told of it.
        var kept = client.call("POST", path, HOST_KEY, "").ok().get("token").asText();
        var later = client.small("");
        ann.taking(later, "rome");
        assertThat(redeem(kept).status()).isEqualTo(401);
        assertThat(later.eventTypes("carthage")).endsWith("SeatTaken", "SignInMade");
        assertThat(client.call("POST", "/v1/members/nobody/sign-ins", HOST_KEY, "")
                        .problem())
                .isEqualTo("404 no-such-member");
    }

    private Person signedInByTheHost(Person member) {
        var link = client.call("POST", "/v1/members/" + member.id() + "/sign-ins", HOST_KEY, "")
                .ok();
        return Person.of(client, redeem(link.get("token").asText()).ok());
    }

    private List<String> logOfAGameTakenBy(Person device) {
        var game = client.small("");
        device.taking(game, "rome");
        return game.eventTypes("carthage");
    }

    @Test
    void whatCameOfTheHostsLinkIsToldInLaterGamesUnlessItIsTheDeviceInUse() {
        var first = signedInByTheHost(ann);
        assertThat(logOfAGameTakenBy(first)).endsWith("SeatTaken");

        var second = first.onAnotherDevice();
        second.call("DELETE", "/v1/me/devices/" + first.device(), "").ok();
        assertThat(logOfAGameTakenBy(ann)).endsWith("SignInMade");

        var program = second.call("POST", "/v1/me/tokens", "{name:'Quiet',scopes:['read']}")
                .ok();
        ann.call("DELETE", "/v1/me/devices/" + second.device(), "").ok();
        assertThat(logOfAGameTakenBy(ann)).endsWith("SignInMade");

        ann.call("DELETE", "/v1/me/tokens/" + program.get("id").asText(), "").ok();
        assertThat(logOfAGameTakenBy(ann)).endsWith("SeatTaken");
    }

    @Test
    void onlyItsSeatLearnsWhoHasAKeyFromTheHostsLink() {
        war.key("carthage", "friend", "");
        signedInByTheHost(Person.joining(war, "friend", "Bo"));

        assertThat(war.eventTypes("carthage")).endsWith("SignInMade");
        assertThat(war.log("gauls").toString()).doesNotContain("SignInMade", "Bo\"");
    }

    @Test
    void theCookieIsGivenToTheConsoleAndCountsOnlyFromItsPages() {
        assertThat(redeem(ann.signInToken()).header("Set-Cookie")).isEmpty();
        var given = redeem(ann.signInToken(), "Muster-Console", "1", "Origin", client.base)
                .header("Set-Cookie");
        assertThat(given.toLowerCase(Locale.ROOT))
                .contains("httponly", "samesite=strict", "max-age=34560000")
                .doesNotContain("secure");
        var cookie = given.substring(0, given.indexOf(';'));
        Function<List<String>, Client.Reply> note = headers -> client.call(
                "POST",
                war.path() + "/commands",
                null,
                Quoted.json(NOTE).toString(),
                Stream.concat(Stream.of("Cookie", cookie), headers.stream()).toArray(String[]::new));

        assertThat(note.apply(List.of("Muster-Console", "1", "Origin", client.base))
                        .status())
                .isEqualTo(200);
        assertThat(Stream.of(
                        List.<String>of(),
                        List.of("Origin", client.base),
                        List.of("Muster-Console", "1", "Origin", "http://127.0.0.1:1"),
                        List.of("Muster-Console", "1", "Origin", "null"),
                        List.of("Muster-Console", "1", "Sec-Fetch-Site", "same-site")))
                .map(note)
                .allMatch(reply -> reply.problem().equals("401 no-token")
                        && reply.header("Access-Control-Allow-Credentials").isEmpty());
        assertThat(client.get(
                                "/v1/me",
                                null,
                                "Cookie",
                                cookie,
                                "Muster-Console",
                                "1",
                                "Referer",
                                "https://club.example/")
                        .header("Set-Cookie"))
                .startsWith(cookie)
                .containsIgnoringCase("secure");
    }

    @Test
    void aBackupHoldsTheMembers(@TempDir Path folder) {
        var bot = ann.organiser().program("read");
        var spare = ann.signInToken();
        var invitation =
                war.call("umpire", "POST", "/invitations", "").ok().get("token").asText();
        ann.call("PUT", war.path() + "/read", "{entry:2}").ok();
        var file = folder.resolve("backup.zip");
        Backup.write(SERVER.services.database.url(), file, Progress.UNWATCHED);
        var empty = TestPostgres.migrated();
        Restore.from(file, empty, Progress.UNWATCHED);

        try (var restored = new TestServer(empty, SERVER.clock, true, 0)) {
            assertThat(ann.on(restored.client).get("/v1/me").ok())
                    .isEqualTo(ann.get("/v1/me").ok());
            assertThat(bot.on(restored.client)
                            .get(war.path() + "/news")
                            .ok()
                            .get("read")
                            .asInt())
                    .isEqualTo(2);
            restored.client.get("/v1/sign-in", spare).ok();
            restored.client.get("/v1/invitation", invitation).ok();
        }
    }
}
