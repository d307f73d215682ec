package muster.api;

import static muster.testing.Quoted.each;
import static muster.testing.Quoted.json;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.flipkart.zjsonpatch.JsonPatch;
import java.util.List;
import java.util.stream.Stream;
import muster.infra.games.GameRef;
import muster.testing.Client;
import muster.testing.Quoted;
import muster.testing.Remote;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

class DeskApiTest {
    private static final List<String> FRAME = List.of("id", "seat", "at", "head", "actions");

    private final TestServer server = TestServer.shared();

    /** Entry 4 opened a battle, and entry 5 settled it. */
    private Remote afterCapua(String fields) {
        var war = server.client.small(fields).round("gauls", march("1-milan", "po", "capua"));
        war.battle(war.id() + "-4-1").send("umpire", "{type:'report-result',winner:'rome',losses:{rome:1,gauls:5}}");
        return war;
    }

    private Client.Reply newToken(Remote game, String with, String seat) {
        return server.client.call("POST", game.path() + "/seats/" + seat + "/token", with, "");
    }

    @Test
    void aClaimShutsTheCreatorOutOnlyOnceTheNewTokenIsUsed() {
        var war = server.client.small("");
        var old = war.tokens().get("rome");
        newToken(war, old, "rome").ok();
        var claimed = newToken(war, old, "rome").ok().get("token").asText();
        assertThat(war.get("rome", "").status())
                .as("a lost reply locks nobody out")
                .isEqualTo(200);

        assertThat(Quoted.byId(server.client.get(war.path(), claimed).ok().get("seats"), "rome")
                        .get("claimed")
                        .asBoolean())
                .isTrue();

        assertThat(war.get("rome", "").problem()).isEqualTo("401 unknown-token");
        assertThat(war.eventTypes("gauls")).contains("SeatClaimed");
    }

    @Test
    void theUmpireReassignsAnySeatAndTheHostTheUmpiresAtOnceAndInPublic() {
        var war = server.client.small("");
        assertThat(Stream.of(
                        newToken(war, war.tokens().get("gauls"), "rome"),
                        newToken(war, Client.HOST_KEY, "rome"),
                        newToken(war, war.tokens().get("spectator"), "spectator")))
                .allMatch(reply -> reply.status() == 403);
        assertThat(newToken(war, war.tokens().get("umpire"), "persia").problem())
                .isEqualTo("404 no-such-seat");

        newToken(war, war.tokens().get("umpire"), "rome").ok();
        newToken(war, Client.HOST_KEY, "umpire").ok();

        assertThat(Stream.of("rome", "umpire").map(seat -> war.get(seat, "").status()))
                .containsOnly(401);
        assertThat(war.eventTypes("spectator"))
                .filteredOn("SeatReassigned"::equals)
                .hasSize(2);
    }

    @Test
    void aDiffIsAPatchBetweenTwoOfTheSeatsViewsWithSentences() {
        var war = afterCapua("");

        var diff = war.get("carthage", "/diff?from=2&to=5").ok();

        assertThat(JsonPatch.apply(
                        diff.get("patch"),
                        ((ObjectNode) war.get("carthage", "?at=2").ok()).remove(FRAME)))
                .isEqualTo(((ObjectNode) war.view("carthage")).remove(FRAME));
        assertThat(diff.get("sentences").toString())
                .contains("Rome won the battle of capua")
                .doesNotContain("Gauls ordered");
        assertThat(war.get("carthage", "/diff?as=gauls").problem()).isEqualTo("403 not-opened");
    }

    @Test
    void aDryRunSaysWhatWouldChangeAndStoresNothingNotEvenASeed() {
        var war = afterCapua("").round().round();
        var before = List.of(server.count("events"), server.count("seeds"));

        var rewind = war.attempt("umpire", "?dryRun=true", "{type:'rewind',to:4,reason:'r'}")
                .ok();
        var amend = war.attempt(
                        "umpire",
                        "?dryRun=true",
                        "{type:'amend',reason:'r',change:{type:'set-pool',country:'rome',pool:9}}")
                .ok();

        assertThat(rewind.get("voids")).isEqualTo(json("[5,6,7,8,9,10,11,12]"));
        assertThat(rewind.get("battles"))
                .isEqualTo(json("[{id:'" + war.id()
                        + "-4-1',name:'The battle of capua, spring year 1',effect:'reopened',atTheTable:true}]"));
        assertThat(rewind.toString()).doesNotContain("Seed");
        assertThat(amend.get("patch")).isEqualTo(json("[{op:'replace',path:'/countries/0/pool',value:9}]"));
        assertThat(war.attempt("rome", "?dryRun=true", "{type:'submit-orders',orders:[]}")
                        .problem())
                .isEqualTo("400 no-dry-run");
        assertThat(List.of(server.count("events"), server.count("seeds"))).isEqualTo(before);
    }

    @Test
    void aSettledBattleNamesItsCampaignsEntryAndACorrectionMarksTheRows() {
        var war = afterCapua("");
        var battle = war.battle(war.id() + "-4-1");
        assertThat(battle.attempt("umpire", "{type:'rewind',to:1,reason:'r'}").detail())
                .contains("entry 5", "correct-result");

        war.send(
                "umpire",
                "{type:'correct-result',battle:'" + battle.id()
                        + "',winner:'gauls',losses:{rome:6,gauls:1},reason:'Upside down'}");

        assertThat(war.rows("rome", "recycling"))
                .map(row -> row.get("outcome").asText() + row.get("recycled") + row.get("correctedBy"))
                .containsExactly("lost36", "won16");
        assertThat(each(war.rows("rome", "pools"), "amended")).containsExactly("2", "0", "-1");
        assertThat(war.rows("rome", "battles").at("/0/result/winner").asText()).isEqualTo("gauls");
        war.send("umpire", "{type:'rewind',to:5,reason:'Right after all'}");
        assertThat(war.rows("rome", "battles").at("/0/result/winner").asText()).isEqualTo("rome");
    }

    @Test
    void aBlindUmpireHasASpectatorsSightEverywhereAndNoAs() {
        var battle = server.client.battle("{scenario:'neerwinden',umpire:'blind'}");
        battle.send("french", "{type:'hold-reserves',area:'left',units:['maison']}");

        assertThat(Stream.of(
                        battle.get("umpire", ""),
                        battle.get("umpire", "/log"),
                        battle.get("umpire", "/diff"),
                        battle.get("umpire", "/export"),
                        battle.attempt("umpire", "?dryRun=true", "{type:'rewind',to:1,reason:'r'}")))
                .allMatch(reply -> reply.status() == 200 && !reply.raw().body().contains("maison"));
        assertThat(battle.get("umpire", "?as=french").status()).isEqualTo(403);
        assertThat(battle.attempt("umpire", "?as=french", "{type:'ready'}").status())
                .isEqualTo(403);
    }

    @Test
    void underFogNoRouteShowsOthersPoolsOrBattlesUntilTheYearOpens() {
        var war = afterCapua("fog:true");
        var battle = war.battle(war.id() + "-4-1");
        var routes = List.of("", "?at=1", "/log", "/diff", "/export", "/audit", "/stream");
        var missing = war.battle(war.id() + "-4-2");

        for (var seat : List.of("carthage", "spectator")) {
            routes.forEach(route -> assertThat(battle.get(seat, route).json())
                    .as(route)
                    .isEqualTo(missing.get(seat, route).json()));
            assertThat(battle.attempt(seat, "{type:'note',text:'t'}").problem()).isEqualTo("404 no-such-game");
            assertThat(war.rows(seat, "recycling")).isEmpty();
            assertThat(war.rows(seat, "battles")).isEmpty();
            Stream.of("", "?at=4", "/log", "/diff?from=1", "/export")
                    .forEach(route -> assertThat(war.get(seat, route).raw().body())
                            .as(route)
                            .doesNotContain("army-1-milan", "-4-1"));
        }
        assertThat(each(war.rows("carthage", "pools"), "country")).containsExactly("carthage");
        assertThat(each(war.rows("gauls", "recycling"), "country")).containsExactly("gauls");
        assertThat(war.rows("umpire", "pools?as=carthage")).isEqualTo(war.rows("carthage", "pools"));
        assertThat(Stream.of("/pools?as=rome", "/stream?as=rome")
                        .map(route -> war.get("carthage", route).status()))
                .containsOnly(403);

        war.round().round();
        assertThat(battle.view("carthage").at("/result/winner").asText()).isEqualTo("rome");
        assertThat(each(war.rows("spectator", "pools"), "year")).containsExactly("1", "1", "1");
    }

    /** Every reply that any seat can get is searched for every seed that still rolls. */
    @Test
    void noRouteRewindImportOrDryRunTellsAnyoneAComingRoll() {
        var war = afterCapua("rules:{storms:true}").round().round();
        var said = new StringBuilder(war.attempt("umpire", "?dryRun=true", "{type:'rewind',to:4,reason:'r'}")
                .raw()
                .body());
        war.send("umpire", "{type:'rewind',to:4,reason:'r'}");
        var copy = server.client.importArchive(war.export("umpire"));
        said.append(copy.send("umpire", "{type:'end-game',reason:'To see its seeds'}"));
        for (var game : List.of(war, war.battle(war.id() + "-4-1"), copy, copy.battle(copy.id() + "-4-1"))) {
            game.tokens()
                    .keySet()
                    .forEach(seat -> Stream.of("", "/log", "/export", "/audit")
                            .forEach(route ->
                                    said.append(game.get(seat, route).raw().body())));
        }

        for (var game : List.<GameRef<?>>of(
                GameRef.parse(GameRef.CAMPAIGNS, war.id()), GameRef.parse(GameRef.BATTLES, war.id() + "-4-1"))) {
            var commitment =
                    server.services.store.history().head(game).desk().secrets().commitment();
            var seed = server.services
                    .database
                    .one("select seed from seeds where commitment = ?", row -> row.getString(1), commitment)
                    .orElseThrow();
            assertThat(said.toString()).contains(commitment).doesNotContain(seed);
        }
    }
}
