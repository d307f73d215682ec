package muster.api.people;

import static muster.testing.Client.HOST_KEY;
import static muster.testing.Quoted.each;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import muster.testing.Client;
import muster.testing.Eventually;
import muster.testing.Listener;
import muster.testing.Person;
import muster.testing.Remote;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class MembersTest {
    private static final String NOTE = "{type:'note',text:'Hello'}";
    private static final String HOLD = "{type:'submit-orders',orders:[]}";

    private final TestServer server = TestServer.shared();
    private final Client client = server.client;
    private final Remote war = client.small("years:9");

    private static List<String> summaries(Remote game) {
        return game.log("spectator").stream()
                .flatMap(entry -> each(entry.get("events"), "summary").stream())
                .toList();
    }

    @Test
    void joiningClaimsTheSeatAndHisCommandsCarryHisName() {
        war.key("rome", "spy", "");
        war.send("rome", NOTE);
        var ann = Person.joining(war, "rome", "  Ann \\n Lee ");

        assertThat(war.attempt("rome", NOTE).problem()).isEqualTo("401 unknown-token");
        assertThat(war.get("spy", "").problem()).isEqualTo("401 unknown-token");
        assertThat(ann.attempt(war, NOTE).ok().get("person").asText()).isEqualTo("Ann Lee");
        assertThat(summaries(war)).contains("Ann Lee took the seat of Rome.");
        assertThat(war.get("umpire", "/audit").ok().get("ok").asBoolean()).isTrue();

        ann.call("PATCH", "/v1/me", "{name:'Anne'}").ok();
        assertThat(ann.attempt(war, NOTE).ok().get("person").asText()).isEqualTo("Anne");
        assertThat(ann.call("POST", war.path() + "/seats/rome/token", "").problem())
                .isEqualTo("403 not-yours");
    }

    @Test
    void aRefusedJoiningLeavesTheLinkAsItWas() {
        var rome = war.tokens().get("rome");

        assertThat(Person.tryJoining(client, rome, "{name:' '}").problem()).isEqualTo("422 out-of-range");
        assertThat(Person.tryJoining(client, rome, "{name:'Ann',seat:'carthage'}")
                        .problem())
                .isEqualTo("403 not-yours");
        assertThat(Person.tryJoining(client, war.tokens().get("spectator"), "{name:'Ann'}")
                        .problem())
                .isEqualTo("403 not-yours");
        assertThat(Person.tryJoining(client, "made-up", "{name:'Ann'}").problem())
                .isEqualTo("401 unknown-token");
        assertThat(war.send("rome", NOTE).get("n").asInt()).isEqualTo(2);
    }

    @Test
    void aLostReplyLocksNobodyOut() {
        var rome = war.tokens().get("rome");
        String[] key = {"Idempotency-Key", "0123456789abcdef"};
        var first = Person.tryJoining(client, rome, "{name:'Ann'}", key).ok();

        assertThat(Person.tryJoining(client, rome, "{name:'Ann'}", key).ok()).isEqualTo(first);
        assertThat(Person.tryJoining(client, rome, "{name:'Ann'}", "Idempotency-Key", "fedcba9876543210")
                        .problem())
                .isEqualTo("401 unknown-token");
        assertThat(Person.tryJoining(client, war.tokens().get("carthage"), "{name:'Bo'}", "Idempotency-Key", "1")
                        .problem())
                .isEqualTo("400 bad-parameter");
        assertThat(server.services.database.list(
                        "select encode(reply, 'escape') from sealed_replies", row -> row.getString(1)))
                .isNotEmpty()
                .noneMatch(stored -> stored.contains(first.get("token").asText()));
    }

    private static JsonNode sentTwice(Person sender, String path, String body) {
        String[] key = {"Idempotency-Key", UUID.randomUUID().toString()};
        var first = sender.call("POST", path, body, key).ok();
        assertThat(sender.call("POST", path, body, key).ok()).isEqualTo(first);
        return first;
    }

    @Test
    void whateverMakesOrUsesUpATokenCanBeRepeated() {
        war.key("rome", "friend", "");
        var ann = Person.joining(war, "umpire", "Ann");
        var signIn = new Person(client, ann.id(), ann.signInToken());

        for (var holder : List.of("carthage", "friend")) {
            sentTwice(ann, "/v1/me/seats", "{token:'" + war.tokens().get(holder) + "'}");
        }
        sentTwice(ann, "/v1/me/tokens", "{name:'A bot',scopes:['todo']}");
        sentTwice(ann, war.path() + "/invitations", "");
        var laptop = Person.of(client, sentTwice(signIn, "/v1/me/devices", ""));

        assertThat(laptop.games()).hasSize(3);
        assertThat(laptop.get("/v1/me/devices").ok().get("devices")).hasSize(2);
        assertThat(laptop.get("/v1/me/tokens").ok().get("tokens")).hasSize(1);
        assertThat(laptop.get(war.path() + "/invitations").ok().get("invitations"))
                .hasSize(1);
        assertThat(signIn.call("POST", "/v1/me/devices", "", "Idempotency-Key", "0123456789abcdef")
                        .problem())
                .isEqualTo("401 unknown-token");
    }

    @Test
    void aNewcomersSlipsAreNamed() {
        var ann = Person.joining(war, "rome", "Ann");
        var link = client.base + "/#/campaigns/" + war.id() + "?seat=gauls&token="
                + war.tokens().get("gauls");

        assertThat(ann.call("POST", "/v1/me/seats", "{token:'" + link + "'}").detail())
                .contains("a whole link");
        assertThat(client.get("/v1/me", link).detail()).contains("a whole link");
        assertThat(client.get("/v1/me", ann.signInToken()).detail()).contains("POST /v1/me/devices");
        var misplaced = ann.attempt(war, "{type:'confirm-result'}");
        assertThat(misplaced.problem()).isEqualTo("400 malformed-body");
        assertThat(misplaced.detail()).contains("a battle's command");
    }

    @Test
    void aKeyStaysAKeyInAMembersHands() {
        var key = war.key("rome", "friend", "").get("key").asText();
        var bo = Person.joining(war, "friend", "Bo");

        assertThat(war.get("friend", "").status()).isEqualTo(401);
        assertThat(bo.attempt(war, NOTE).ok().get("person").asText()).isEqualTo("Bo");
        assertThat(bo.get(war.path() + "/seats/rome/keys").status()).isEqualTo(403);
        assertThat(summaries(war)).noneMatch(line -> line.contains("took"));

        war.call("rome", "DELETE", "/seats/rome/keys/" + key, "").ok();
        assertThat(bo.attempt(war, NOTE).problem()).isEqualTo("403 not-yours");
        assertThat(bo.games()).isEmpty();
    }

    @Test
    void aGuestGeneralHasHisBattleAlone() {
        var kingdoms = client.campaign("{scenario:'two-kingdoms'}");
        var battle = kingdoms.round("west", "{type:'march',army:'army-1-westfield',route:['ford','eastfield']}")
                .battles()
                .get(0);
        kingdoms.key("west", "guest", ",battle:'" + battle.id() + "'");
        var cy = Person.joining(kingdoms, "guest", "Cy");

        assertThat(each(cy.games(), "id")).containsExactly(battle.id());
        assertThat(cy.get(kingdoms.path()).status()).isEqualTo(403);
        cy.attempt(battle, NOTE).ok();

        int head = kingdoms.head();
        client.call("POST", "/v1/members/" + cy.id() + "/sign-ins", HOST_KEY, "")
                .ok();
        assertThat(battle.eventTypes("west")).endsWith("SignInMade");
        assertThat(kingdoms.head()).isEqualTo(head);
        assertThat(kingdoms.get("umpire", "/audit").ok().get("ok").asBoolean()).isTrue();
    }

    @Test
    void anUmpireWhoAlsoPlaysSeesOnlyWhatTheSeatInUseMay() {
        war.send("carthage", "{type:'note',text:'The elephants go north',secret:true}");
        var ann = Person.joining(war, "umpire", "Ann").taking(war, "rome");
        var log = war.path() + "/log";

        assertThat(ann.get(log).problem()).isEqualTo("400 seat-needed");
        assertThat(ann.attempt(war, NOTE).problem()).isEqualTo("400 seat-needed");
        assertThat(ann.get(log, "Muster-Seat", "umpire").raw().body()).contains("elephants");
        assertThat(ann.get(log, "Muster-Seat", "rome").ok().toString()).doesNotContain("elephants");
        assertThat(ann.get(log + "?as=carthage", "Muster-Seat", "rome").status())
                .isEqualTo(403);
        assertThat(ann.get(log, "Muster-Seat", "carthage").problem()).isEqualTo("403 not-yours");
        assertThat(ann.get(log, "Muster-Seat", "%").problem()).isEqualTo("400 bad-parameter");
        assertThat(ann.attempt(war, "{type:'pause'}", "Muster-Seat", "rome").status())
                .isEqualTo(403);
        assertThat(ann.attempt(war, HOLD, "Muster-Seat", "r%6Fme")
                        .ok()
                        .get("by")
                        .asText())
                .isEqualTo("rome");
        assertThat(war.get("carthage", "", "Muster-Seat", "rome").status()).isEqualTo(403);
    }

    @Test
    void hisGamesComeWithWhatWaitsAndThoseThatAwaitHimFirst() {
        var other = client.small("name:'Zama'");
        var ann = Person.joining(war, "rome", "Ann").taking(other, "carthage");
        ann.attempt(war, HOLD).ok();

        assertThat(each(ann.games(), "id")).containsExactly(other.id(), war.id());
        assertThat(each(ann.games(), "awaited")).containsExactly("true", "false");
        var todo = ann.get("/v1/me/todo").ok().get("items");
        assertThat(each(todo, "game")).containsExactly(other.id());
        assertThat(each(todo, "summary"))
                .isEqualTo(each(ann.get(other.path() + "/todo").ok().get("items"), "summary"));

        war.round();
        assertThat(each(ann.games(), "awaited")).containsExactly("true", "true");
        client.call("DELETE", other.path(), HOST_KEY, "").ok();
        assertThat(each(ann.games(), "id")).containsExactly(war.id());
        assertThat(ann.get(other.path()).status()).isEqualTo(410);
        assertThat(ann.get(client.small("").path()).problem()).isEqualTo("403 not-yours");
    }

    @Test
    void whatHasBeenReadFollowsTheSeatToEveryDevice() {
        war.send("carthage", "{type:'send-letter',to:['rome'],text:'First'}");
        war.call("rome", "PUT", "/read", "{entry:2}").ok();
        war.call("rome", "PUT", "/read", "{entry:1}").ok();
        assertThat(war.get("rome", "/news").ok().get("read").asInt()).isEqualTo(2);
        assertThat(war.get("carthage", "/news").ok().get("read").asInt()).isZero();
        assertThat(war.call("rome", "PUT", "/read", "{entry:3}").problem()).isEqualTo("404 no-such-entry");
        assertThat(war.call("rome", "PUT", "/read", "{}").status()).isEqualTo(400);
        assertThat(war.call("spectator", "PUT", "/read", "{entry:1}").status()).isEqualTo(403);

        var phone = Person.joining(war, "rome", "Ann");
        var laptop = phone.onAnotherDevice();
        assertThat(each(laptop.games(), "unread")).containsExactly("0");
        war.send("carthage", "{type:'send-letter',to:['rome'],text:'Second'}");
        assertThat(each(laptop.games(), "unread")).containsExactly("1");
        var news = laptop.get(war.path() + "/news/entries?after=read").ok();
        assertThat(each(news.get("entries"), "entry")).containsExactly("3", "4");

        laptop.call(
                        "PUT",
                        war.path() + "/read",
                        "{cursor:'" + news.get("cursor").asText() + "'}")
                .ok();
        assertThat(each(phone.games(), "unread")).containsExactly("0");
        assertThat(war.handOut("rome").get("rome", "/news").ok().get("read").asInt())
                .isZero();
    }

    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void oneStreamTellsOfAllHisGamesFromEveryServer() throws IOException {
        var ann = Person.joining(war, "rome", "Ann");
        var laptop = ann.onAnotherDevice();
        var later = client.small("");
        try (var other = server.twin();
                var stream = new Listener(other.client, "/v1/me/stream", ann.token());
                var bot = new Listener(
                        client, "/v1/me/stream", ann.program("todo").token())) {
            war.send("carthage", NOTE);
            assertThat(stream.next().get("awaited").asBoolean()).isTrue();
            ann.attempt(war, HOLD).ok();
            assertThat(stream.next().get("awaited").asBoolean()).isFalse();
            assertThat(bot.next().get("awaited").asBoolean()).isFalse();

            ann.taking(later, "rome");
            assertThat(stream.next().get("game").asText()).isEqualTo(later.id());
            later.handOut("rome");
            assertThat(stream.next().get("gone").asBoolean()).isTrue();

            laptop.call("DELETE", "/v1/me/devices/" + ann.device(), "").ok();
            assertThat(stream.next()).isNull();
        }
    }

    @Test
    void aNewServerListsHisGamesFromWhatIsStoredUntilTheyChange() {
        var ann = Person.joining(war, "rome", "Ann")
                .taking(client.small("name:'Zama',deadlines:{orders:'P2D'}"), "gauls");
        var reads = List.of("/v1/me", "/v1/me/todo");
        var first = reads.stream().map(path -> ann.get(path).ok()).toList();
        try (var other = server.twin()) {
            assertThat(reads).map(path -> ann.on(other.client).get(path).ok()).isEqualTo(first);
        }

        server.services.database.update(
                "update glances set body = replace(body, 'Zama', 'As stored') where member = ?", ann.id());
        ann.attempt(war, HOLD).ok();
        try (var other = server.twin()) {
            assertThat(ann.on(other.client).games())
                    .map(game -> game.get("name").asText() + " " + game.get("awaited"))
                    .containsExactly("As stored true", "A campaign false");
        }
    }

    @Test
    void aNewNameReachesHisCommandsOnEveryServer() {
        var ann = Person.joining(war, "rome", "Ann");
        try (var other = server.twin()) {
            ann.on(other.client).attempt(war, NOTE).ok();
            ann.call("PATCH", "/v1/me", "{name:'Anna'}").ok();

            Eventually.holds(
                    "the new name",
                    () -> ann.on(other.client)
                            .attempt(war, NOTE)
                            .ok()
                            .get("person")
                            .asText()
                            .equals("Anna"));
        }
    }

    @Test
    void reassigningTakesTheSeatFromItsMemberOnEveryServer() {
        var ann = Person.joining(war, "rome", "Ann");
        try (var other = server.twin()) {
            ann.on(other.client).attempt(war, NOTE).ok();
            war.handOut("rome");

            assertThat(ann.on(other.client).attempt(war, NOTE).problem()).isEqualTo("403 not-yours");
            assertThat(ann.games()).isEmpty();
            ann.taking(war, "carthage");
            assertThat(ann.on(other.client).attempt(war, NOTE).ok().get("seat").asText())
                    .isEqualTo("carthage");
        }
    }

    @Test
    void leavingRemovesHimAndLeavesHisSeatsVacant() {
        var other = client.small("");
        other.key("rome", "friend", "");
        var ann = Person.joining(war, "rome", "Ann").taking(other, "friend");
        var bot = ann.program("play");
        ann.attempt(war, NOTE).ok();
        ann.call("DELETE", "/v1/me", "").ok();

        assertThat(ann.get("/v1/me").status()).isEqualTo(401);
        assertThat(bot.attempt(war, NOTE).status()).isEqualTo(401);
        assertThat(summaries(war)).endsWith("Ann left, and the seat of Rome is vacant.");
        assertThat(war.log("carthage").get(2).get("person").asText()).isEqualTo("Ann");
        assertThat(other.get("rome", "/seats/rome/keys").ok().get("keys")).isEmpty();
        assertThat(server.services.database.any("select from holders where id = ?", ann.id()))
                .isFalse();
        war.handOut("rome").send("rome", HOLD);
        assertThat(war.get("umpire", "/audit").ok().get("ok").asBoolean()).isTrue();
    }

    @Test
    void theHostMendsALostLinkOnlyWhereThereIsNoUmpire() {
        var alone = client.small("umpire:'none'");
        var mended = client.call("POST", alone.path() + "/seats/rome/token", HOST_KEY, "")
                .ok();

        assertThat(client.get(alone.path(), mended.get("token").asText()).status())
                .isEqualTo(200);
        assertThat(alone.get("rome", "").status()).isEqualTo(401);
        assertThat(summaries(alone))
                .contains("The host reassigned the seat 'rome', and could read its secrets with the new token.");
        assertThat(client.call("POST", war.path() + "/seats/rome/token", HOST_KEY, "")
                        .status())
                .isEqualTo(403);
    }

    @Test
    void aMemberWithNoSeatThereIsNeverTakenForTheHost() {
        var ann = Person.joining(client.small(""), "rome", "Ann").organiser();
        var alone = client.small("umpire:'none'");

        assertThat(ann.call("POST", war.path() + "/seats/umpire/token", "").status())
                .isEqualTo(403);
        assertThat(ann.get(alone.path() + "/seats/spectator/keys").status()).isEqualTo(403);
        assertThat(ann.call("POST", war.path() + "/invitations", "").status()).isEqualTo(403);
    }
}
