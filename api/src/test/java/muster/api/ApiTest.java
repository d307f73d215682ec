package muster.api;

import static muster.testing.Quoted.each;
import static muster.testing.Quoted.json;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import muster.testing.Client;
import muster.testing.Draws;
import muster.testing.Quoted;
import muster.testing.Remote;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

class ApiTest {
    private static final String NOTE = "{type:'note',text:'Hello'}";

    private final TestServer server = TestServer.shared();
    private final Client client = server.client;

    private Remote neerwinden() {
        var battle = client.battle("{scenario:'neerwinden'}");
        battle.send("french", "{type:'hold-reserves',area:'left',units:['maison']}");
        return battle;
    }

    @Test
    void creatingGivesATokenAndALinkForEachSeatAndStoresOnlyHashes() {
        var reply = client.call(
                "POST", "/v1/campaigns", Client.HOST_KEY, "{\"scenario\": \"two-kingdoms\", \"name\": \"Ours\"}");
        var war = Remote.of(client, reply.ok());

        assertThat(reply.status()).isEqualTo(201);
        assertThat(war.tokens()).containsOnlyKeys("west", "east", "umpire", "spectator");
        assertThat(URI.create(reply.json().at("/links/west").asText()).getFragment())
                .contains(war.id(), war.tokens().get("west"));
        assertThat(war.view("west").get("name").asText()).isEqualTo("Ours");
        assertThat(server.services.database.list("select tokens::text from tokens", row -> row.getString(1)))
                .noneMatch(row -> row.contains(war.tokens().get("west")));
    }

    @Test
    void theHostsListIsPagedNewestFirst() {
        var ids = Stream.generate(() -> neerwinden().id()).limit(3).toList();

        var first = client.get("/v1/battles?limit=2", Client.HOST_KEY).ok();

        assertThat(each(first.get("games"), "id")).containsExactly(ids.get(2), ids.get(1));
        assertThat(first.at("/games/0/head").asInt()).isEqualTo(2);
        assertThat(client.get("/v1/battles?after=" + first.get("next").asText(), Client.HOST_KEY)
                        .ok()
                        .at("/games/0/id")
                        .asText())
                .isEqualTo(ids.get(0));
    }

    @Test
    void eachTokenOpensOnlyItsOwnDoors() {
        var battle = neerwinden();
        var french = battle.tokens().get("french");

        assertThat(Stream.of(
                                client.get(battle.path(), null),
                                client.get(battle.path(), "a-guess"),
                                client.get(battle.path(), Client.HOST_KEY),
                                client.get("/v1/battles", french),
                                client.get(neerwinden().path(), french),
                                client.get("/v1/campaigns/" + battle.id(), french),
                                client.get(battle.path() + "-1-1", french),
                                battle.get("french", "?at=3"),
                                battle.get("french", "?as=allies"),
                                battle.get("french", "/log?as=umpire"),
                                battle.attempt("french", "?as=allies", "{type:'ready'}"),
                                battle.attempt("spectator", "{type:'ready'}"),
                                battle.attempt("french", "{type:'pause'}"))
                        .map(Client.Reply::problem))
                .containsExactly(
                        "401 no-token",
                        "401 unknown-token",
                        "403 not-yours",
                        "403 not-yours",
                        "403 not-yours",
                        "404 no-such-game",
                        "404 no-such-game",
                        "404 no-such-entry",
                        "403 not-opened",
                        "403 not-opened",
                        "403 not-yours",
                        "403 not-yours",
                        "403 not-yours");
    }

    @Test
    void theUmpireLooksAndActsAsAnyoneAndOthersMayOnceItHasOpened() {
        var battle = neerwinden();
        var then = (ObjectNode) battle.view("allies");
        assertThat(battle.get("umpire", "?as=allies").ok()).isEqualTo(then);
        var french = battle.view("french").get("actions");
        assertThat(battle.get("allies", "?at=2&as=french&actions=true").problem())
                .isEqualTo("403 not-opened");
        var entry = battle.attempt("umpire", "?as=allies", "{type:'concede'}").ok();
        assertThat(battle.get("allies", "?at=2&as=french&actions=true").ok().get("actions"))
                .isNotEmpty()
                .isEqualTo(french);
        assertThat(entry.get("seat").asText() + " by " + entry.get("by").asText())
                .isEqualTo("allies by umpire");

        assertThat(((ObjectNode) battle.get("allies", "?at=2").ok()).remove(List.of("head", "actions")))
                .isEqualTo(then.remove(List.of("head", "actions")));
        assertThat(battle.get("allies", "?at=2&as=french").ok().at("/rules/hidden-reserves/sides/french/waiting"))
                .isEqualTo(json("['maison']"));
        assertThat(battle.get("spectator", "/log?as=french&type=ReservesHeld")
                        .ok()
                        .get("entries"))
                .hasSize(1);
    }

    @Test
    void aCampaignOpensYearByYearAndItsTokensWorkInItsBattles() {
        var war = client.small("").round().round().round();
        war.round("gauls", march("2-milan", "po", "capua"));

        assertThat(war.get("carthage", "/log?as=rome").ok().get("head").asInt()).isEqualTo(10);
        assertThat(war.get("carthage", "?as=rome&at=11").problem()).isEqualTo("403 not-opened");
        assertThat(war.battles().get(0).view("carthage").get("seat").asText()).isEqualTo("spectator");
        assertThat(war.battles()
                        .get(0)
                        .send("gauls", "{type:'ready'}")
                        .get("seat")
                        .asText())
                .isEqualTo("gauls");
    }

    @Test
    void filtersWorkOnWhatTheSeatMaySee() {
        var battle = neerwinden();
        Stream.of("french", "allies").forEach(side -> battle.send(side, "{type:'ready'}"));
        battle.send("french", "{type:'end-turn'}");
        BiFunction<String, String, List<String>> found =
                (seat, query) -> each(battle.get(seat, "/log?" + query).ok().get("entries"), "n");

        assertThat(found.apply("french", "type=hold-reserves")).containsExactly("2");
        assertThat(found.apply("allies", "type=hold-reserves")).isEmpty();
        assertThat(found.apply("allies", "type=ReservesHeld")).isEmpty();
        assertThat(found.apply("allies", "seat=french&after=2&limit=1")).containsExactly("3");
        assertThat(found.apply("allies", "turn=1")).containsExactly("4", "5");
        assertThat(each(
                        client.small("")
                                .round()
                                .round()
                                .get("rome", "/log?year=1&round=SUMMER")
                                .ok()
                                .get("entries"),
                        "n"))
                .containsExactly("4", "5", "6", "7");
    }

    @Test
    void aTurnsOrRoundsLogHasTheEntryInWhichItBegan() {
        var battle = neerwinden();
        List.of("french", "allies").forEach(side -> battle.send(side, "{type:'ready'}"));
        List.of("french", "allies").forEach(side -> battle.send(side, "{type:'end-turn'}"));
        var war = battle.client().small("").round().round().round();

        assertThat(battle.get("french", "/log?turn=2").ok().findValuesAsText("summary"))
                .contains("Turn 2 began.");
        assertThat(war.get("rome", "/log?year=1&round=summer")
                        .ok()
                        .at("/entries/0")
                        .findValuesAsText("type"))
                .contains("RoundStarted");
        assertThat(war.get("rome", "/log?year=2").ok().get("entries")).hasSize(1);
    }

    @Test
    void aFilterOnAnUnknownNameAnswersWithAWarningThatNamesTheNearest() {
        var battle = neerwinden();

        var page = battle.get("french", "/log?type=BattleCreatd&seat=frnech").ok();

        assertThat(page.get("entries")).isEmpty();
        assertThat(page.get("warnings"))
                .map(JsonNode::asText)
                .containsExactly(
                        "This game has no event or command 'BattleCreatd'. The nearest is 'BattleCreated'.",
                        "This game has no seat 'frnech'. The nearest is 'french'.");
        assertThat(battle.get("french", "/log?type=battleended&seat=host").ok().has("warnings"))
                .isFalse();
    }

    @Test
    void theProjectionsComeAsJsonAndAsCsv() {
        var war = client.small("").round("gauls", march("1-milan", "po", "capua"));
        var battle = war.battles().get(0);
        battle.send("umpire", "{type:'report-result',winner:'rome',losses:{rome:3,gauls:5}}");

        assertThat(war.rows("spectator", "recycling").get(0))
                .isEqualTo(json("{year:1,round:'spring',battle:'" + battle.id()
                        + "',country:'rome',outcome:'won',destroyed:3,recycled:2,entry:5}"));
        assertThat(war.get("spectator", "/pools?year=1", "Accept", "text/csv")
                        .raw()
                        .body())
                .isEqualTo(
                        "year,country,opening,recycled,amended,spent,balance\r\n1,rome,4,2,0,0,6\r\n1,carthage,4,0,0,0,4\r\n1,gauls,2,2,0,0,4\r\n");
        assertThat(war.rows("spectator", "battles").at("/0/result"))
                .isEqualTo(json("{winner:'rome',how:'ruled',losses:{gauls:5,rome:3}}"));
        assertThat(war.get("spectator", "/pools?year=2").ok().get("rows")).isEmpty();
    }

    @Test
    void csvNeverHoldsAFormula() {
        var war = client.campaign("""
                {countries:[{id:'a',capital:'x'},{id:'b',capital:'=cmd|calc'}],
                 places:[{id:'x',owner:'a'},{id:'=cmd|calc',name:'Y;@SUM(1)',owner:'b'}],roads:[['x','=cmd|calc']]}""");
        war.round("a", march("1-x", "=cmd|calc"));

        assertThat(war.get("a", "/battles", "Accept", "text/csv").raw().body()).contains(",'=cmd|calc,", "Y;'@SUM(1)");
    }

    @Test
    void aRepeatWithTheSameKeyGetsTheFirstAnswerOnAnyServer() {
        var battle = neerwinden();
        var first = battle.attempt("french", "", NOTE, "Idempotency-Key", "k1").ok();
        battle.send("umpire", "{type:'rewind',to:2,reason:'r'}");

        try (var other = server.twin()) {
            assertThat(battle.on(other.client)
                            .attempt(
                                    "french",
                                    "",
                                    "{text:'Hello',type:'note'}",
                                    "Idempotency-Key",
                                    "k1",
                                    "If-Match",
                                    "\"2-french\"")
                            .ok())
                    .isEqualTo(first);
        }
        assertThat(battle.attempt("french", "", "{type:'ready'}", "Idempotency-Key", "k1")
                        .problem())
                .isEqualTo("409 key-reused");
        assertThat(battle.attempt("allies", "", NOTE, "Idempotency-Key", "k1")
                        .ok()
                        .get("n")
                        .asInt())
                .isEqualTo(5);
    }

    @Test
    void anETagStandsForTheHeadAndTheSeat() {
        var battle = neerwinden();
        var view = battle.get("french", "");
        var tag = view.header("ETag");

        assertThat(view.header("Cache-Control")).contains("private");
        assertThat(view.header("Vary")).contains("Authorization");
        assertThat(battle.get("french", "", "If-None-Match", tag).status()).isEqualTo(304);
        assertThat(battle.get("allies", "", "If-None-Match", tag).status()).isEqualTo(200);
        assertThat(battle.attempt("french", "", NOTE, "If-Match", tag).status()).isEqualTo(200);
        assertThat(battle.attempt("french", "", NOTE, "If-Match", tag).problem())
                .isEqualTo("412 moved-on");
    }

    @Test
    void anyPageMayCallItAndReadItsHeaders() {
        var preflight = client.call(
                "OPTIONS",
                "/v1/battles",
                null,
                "",
                "Origin",
                "https://club.example",
                "Access-Control-Request-Method",
                "POST",
                "Access-Control-Request-Headers",
                "authorization");
        var refused = client.get("/v1/battles", null, "Origin", "https://club.example");

        assertThat(preflight.header("Access-Control-Allow-Headers")).isEqualTo("authorization");
        assertThat(refused.header("Access-Control-Allow-Origin")).isEqualTo("https://club.example");
        assertThat(refused.header("Access-Control-Expose-Headers")).contains("ETag");
    }

    @Test
    void badInputGetsAProblemThatNamesTheCauseAndStoresNothing() {
        var battle = neerwinden();
        var french = battle.tokens().get("french");
        long events = server.count("events");
        long games = server.count("games");
        var big = new byte[3 << 20];

        assertThat(Stream.of(
                                client.call("POST", battle.path() + "/commands", french, "{\"type\": "),
                                client.call("POST", battle.path() + "/commands", french, ""),
                                client.post(battle.path() + "/commands", french, new byte[] {
                                    '{', '"', (byte) 0xE9, '"', ':', '1', '}'
                                }),
                                battle.attempt("french", "{type:'redy'}"),
                                battle.attempt(
                                        "french",
                                        "{type:'hold-reserves',area:'left',units:['maison','gardes','navarre']}"),
                                battle.attempt("umpire", "?dryrun=true", "{type:'rewind',to:1,reason:'r'}"),
                                battle.get("french", "?at=-1"),
                                battle.get("french", "/log?limit=1001"),
                                battle.get("umpire", "?as=%00"),
                                client.get("/v1/battles?after=%00", Client.HOST_KEY),
                                client.get("/v1/battles/%27%3B--", french),
                                client.get("/v1/wars", french),
                                client.call("PUT", battle.path(), french, ""),
                                client.call("POST", "/v1/battles", Client.HOST_KEY, "{\"scenario\": \"punic-war\"}"),
                                client.call(
                                        "POST",
                                        "/v1/campaigns",
                                        Client.HOST_KEY,
                                        "{\"scenario\": \"punic-war\", \"roads\": [[\"roma\", \"x\"]]}"),
                                client.call(
                                        "POST",
                                        "/v1/battles",
                                        Client.HOST_KEY,
                                        BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(big))))
                        .map(Client.Reply::problem))
                .containsExactly(
                        "400 malformed-json",
                        "400 malformed-json",
                        "400 malformed-json",
                        "400 malformed-body",
                        "422 over-quota",
                        "400 bad-parameter",
                        "400 bad-parameter",
                        "400 bad-parameter",
                        "404 no-such-seat",
                        "404 no-such-game",
                        "404 no-such-game",
                        "404 no-such-route",
                        "405 wrong-method",
                        "422 no-such-scenario",
                        "422 faulty-setup",
                        "413 past-a-limit");
        assertThat(List.of(server.count("events"), server.count("games"))).containsExactly(events, games);
    }

    /** Breaks one value at a time in every bundled set-up, in ways that a person might. */
    @Test
    void noDamagedSetUpGetsAServerFault() {
        var random = new Random(1);
        var damage = Stream.of("null", "0", "-1", "1000000", "'x'", "''", "[]", "{}", "true", "[[]]", "1.5", "'red'")
                .map(Quoted::json)
                .toList();
        var statuses = new TreeSet<Integer>();
        for (var scenario : client.get("/v1/scenarios", null).ok().get("scenarios")) {
            var setup = client.get("/v1/scenarios/" + scenario.get("id").asText(), null)
                    .ok();
            for (int i = 0; i < 30; i++) {
                JsonNode damaged = setup.deepCopy();
                var parent = i % 2 == 0 && !damaged.path("rules").isEmpty() ? damaged.get("rules") : damaged;
                for (var child = parent; child.isContainerNode() && !child.isEmpty() && random.nextInt(5) > 0; ) {
                    parent = child;
                    child = new Draws(random).oneOf(parent.valueStream().toList());
                }
                var value = new Draws(random).oneOf(damage);
                if (parent instanceof ObjectNode object) {
                    object.set(
                            new Draws(random)
                                    .oneOf(object.propertyStream().toList())
                                    .getKey(),
                            value);
                } else {
                    ((ArrayNode) parent).set(random.nextInt(parent.size()), value);
                }
                var reply = client.call(
                        "POST", "/v1/" + scenario.get("kind").asText() + "s", Client.HOST_KEY, damaged.toString());
                assertThat(reply.status()).as("%s", damaged).isLessThan(500);
                statuses.add(reply.status());
            }
        }
        assertThat(statuses).contains(201, 400, 422);
    }

    @Test
    void aRateLimitIsForEachToken() {
        try (var limited = new TestServer(server.services.database.url(), server.clock, false, 1)) {
            var battle = neerwinden().on(limited.client);

            var refused = Stream.generate(() -> battle.get("french", "/log?limit=1"))
                    .limit(200)
                    .filter(reply -> reply.status() == 429)
                    .findFirst();

            assertThat(refused.orElseThrow().header("Retry-After")).isEqualTo("1");
            assertThat(battle.get("allies", "").status()).isEqualTo(200);
        }
    }
}
