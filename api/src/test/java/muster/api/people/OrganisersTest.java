package muster.api.people;

import static muster.testing.Client.HOST_KEY;
import static muster.testing.Quoted.each;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import muster.testing.Client;
import muster.testing.LocalServer;
import muster.testing.Person;
import muster.testing.Photos;
import muster.testing.Quoted;
import muster.testing.Remote;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

class OrganisersTest {
    private static final String KINGDOMS = "{scenario:'two-kingdoms'}";

    private final TestServer server = TestServer.shared();
    private final Client client = server.client;
    private final Remote first = client.small("");
    private final Person ann = Person.joining(first, "rome", "Ann");

    @Test
    void anOrganiserCreatesAndImportsGamesAndIsTheirUmpire() {
        assertThat(ann.call("POST", "/v1/campaigns", KINGDOMS).problem()).isEqualTo("403 not-yours");
        var war = Remote.of(
                client, ann.organiser().call("POST", "/v1/campaigns", KINGDOMS).ok());
        var copy = Remote.of(
                client,
                client.call("POST", "/v1/imports", ann.token(), first.export("umpire"))
                        .ok());

        for (var game : List.of(war, copy)) {
            assertThat(game.tokens()).containsKey("spectator").doesNotContainKey("umpire");
            assertThat(ann.attempt(game, "{type:'pause'}").ok().get("seat").asText())
                    .isEqualTo("umpire");
            assertThat(ann.get(game.path() + "/audit").ok().get("ok").asBoolean())
                    .isTrue();
        }
        assertThat(each(ann.get("/v1/campaigns").ok().get("games"), "id")).containsExactly(copy.id(), war.id());

        client.call("PATCH", "/v1/members/" + ann.id(), HOST_KEY, "{\"organiser\":false}")
                .ok();
        assertThat(ann.call("POST", "/v1/campaigns", KINGDOMS).status()).isEqualTo(403);
    }

    @Test
    void oneWhoSaysOtherwiseHoldsNoSeatButStillInvites() {
        var war = Remote.of(
                client,
                ann.organiser()
                        .call("POST", "/v1/campaigns?umpiring=false", KINGDOMS)
                        .ok());

        assertThat(war.view("umpire").get("head").asInt()).isEqualTo(1);
        assertThat(ann.get(war.path()).status()).isEqualTo(403);
        ann.call("POST", war.path() + "/invitations", "").ok();

        client.call("PATCH", "/v1/members/" + ann.id(), Client.HOST_KEY, "{\"organiser\":false}")
                .ok();
        assertThat(ann.call("POST", war.path() + "/invitations", "").status()).isEqualTo(403);
    }

    @Test
    void anOrganiserHasOnlyHisOwnPictures() {
        var secret = client.post(first.path() + "/pictures", first.tokens().get("carthage"), Photos.png(8, 6, 26_001))
                .ok()
                .get("id")
                .asText();
        var own = client.post("/v1/pictures", ann.organiser().token(), Photos.png(8, 6, 26_002))
                .ok()
                .get("id")
                .asText();

        assertThat(ann.get("/v1/pictures/" + own).status()).isEqualTo(200);
        assertThat(ann.get("/v1/pictures/" + secret).problem()).isEqualTo("404 no-such-picture");
    }

    @Test
    void aRepeatedCreationOrImportMakesOneGame() throws Exception {
        var setup = Quoted.json(KINGDOMS).toString();
        var archive = first.export("umpire");
        var token = ann.organiser().token();
        try (var other = server.twin()) {
            for (var request :
                    Map.of("/v1/campaigns", setup, "/v1/imports", archive).entrySet()) {
                var replies = LocalServer.atOnce(Stream.of(client, other.client, client)
                        .<Callable<Client.Reply>>map(at -> () -> at.call(
                                "POST",
                                request.getKey(),
                                token,
                                request.getValue(),
                                "Idempotency-Key",
                                request.getKey()))
                        .toList());

                assertThat(replies)
                        .map(reply -> reply.status() + reply.header("Location") + reply.ok())
                        .containsOnly("201/v1/campaigns/"
                                + replies.get(0).json().get("id").asText()
                                + replies.get(0).json());
                Remote.of(client, replies.get(2).json()).view("spectator");
            }
        }
        assertThat(ann.get("/v1/campaigns").ok().get("games")).hasSize(2);
        assertThat(ann.call("POST", "/v1/campaigns", "{scenario:'punic-war'}", "Idempotency-Key", "/v1/campaigns")
                        .problem())
                .isEqualTo("409 key-reused");
        assertThat(client.call("POST", "/v1/campaigns", HOST_KEY, setup, "Idempotency-Key", "/v1/campaigns")
                        .ok()
                        .get("tokens")
                        .has("umpire"))
                .isTrue();
    }

    @Test
    void theHostPagesThroughTheMembers() {
        var twin = Person.joining(first, "carthage", "Ann");
        var listed = new ArrayList<String>();
        for (var query = "?limit=2"; query != null; ) {
            var page = client.get("/v1/members" + query, HOST_KEY).ok();
            listed.addAll(each(page.get("members"), "id"));
            query = page.has("next") ? "?limit=2&after=" + page.get("next").asText() : null;
        }

        assertThat(listed).contains(ann.id(), twin.id()).doesNotHaveDuplicates();
    }

    @Test
    void repliesCarryWhatIsLeftOfTheRate() {
        try (var strict = new TestServer(server.services.database.url(), server.clock, true, 2)) {
            var phone = ann.on(strict.client);
            var reply = phone.get("/v1/me/devices");
            assertThat(reply.header("RateLimit-Policy")).isEqualTo("\"token\";q=2;w=1");
            assertThat(reply.header("RateLimit")).isEqualTo("\"token\";r=1;t=1");

            var refused = Stream.generate(() -> phone.get("/v1/me/devices"))
                    .limit(1_000)
                    .filter(one -> one.status() == 429)
                    .findFirst()
                    .orElseThrow();
            assertThat(refused.header("RateLimit")).isEqualTo("\"token\";r=0;t=1");
        }
    }
}
