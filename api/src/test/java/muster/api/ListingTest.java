package muster.api;

import static muster.testing.Client.HOST_KEY;
import static muster.testing.Clubhouse.challenge;
import static muster.testing.Clubhouse.join;
import static muster.testing.Clubhouse.list;
import static muster.testing.Clubhouse.pageOf;
import static muster.testing.Clubhouse.records;
import static muster.testing.Clubhouse.ruled;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import muster.testing.Client;
import muster.testing.Clubhouse;
import muster.testing.Quoted;
import muster.testing.Remote;
import muster.testing.TestCampaign;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** Which campaigns the club's page shows, and the key by which it opens them. */
class ListingTest {
    private static final Client SERVER = TestServer.shared().client;

    private static String keyOf(Remote war) {
        return pageOf(war).at("/campaigns/0/token").asText();
    }

    private static JsonNode listing(Remote war) {
        return war.get("umpire", "/listing").ok();
    }

    private static Client.Reply asked(String token, String method, Remote war) {
        return SERVER.call(method, war.path() + "/listing", token, "");
    }

    private static String organiser(String name) {
        var game = SERVER.small("");
        SERVER.call("PATCH", "/v1/members/" + join(game, "rome", name), HOST_KEY, "{\"organiser\":true}")
                .ok();
        return game.tokens().get("rome");
    }

    @Test
    void aListedCampaignOpensToAStrangerAsASpectatorWhoCanChangeNothing() {
        var war = SERVER.small("name:'Italy',firstYear:-218,fog:true");
        assertThat(listing(war)).isEqualTo(Quoted.json("{listed:false}"));
        assertThat(SERVER.get("/v1/club?limit=1000", null).raw().body()).doesNotContain(war.id());

        var link = war.call("umpire", "PUT", "/listing", "").ok().get("link").asText();

        var key = keyOf(war);
        assertThat(link).isEqualTo(SERVER.base + "/#/club/" + war.id());
        assertThat(pageOf(war).get("campaigns"))
                .containsExactly(Quoted.json(
                        "{id:'%s',name:'Italy',ended:false,when:'spring, 218 BC',token:'%s',link:'%s',gazette:'%3$s/gazette'}"
                                .formatted(war.id(), key, link)));
        war.tokens().put("stranger", key);
        assertThat(war.view("stranger").get("seat").asText()).isEqualTo("spectator");
        war.get("stranger", "/gazette").ok();
        assertThat(List.of(
                        war.get("stranger", "?as=rome"),
                        war.attempt("stranger", "{type:'note',text:'I was here'}"),
                        war.call("stranger", "POST", "/seats/spectator/keys", "{name:'mine'}"),
                        war.call("stranger", "DELETE", "/listing", ""),
                        SERVER.call("POST", "/v1/members", key, "{\"name\":\"Eve\"}")))
                .map(Client.Reply::status)
                .containsOnly(403);
        assertThat(war.log("rome").toString()).contains("The umpire made a spectator's key for the club's page.");
    }

    @Test
    void listingAgainKeepsTheKeyAndUnlistingEndsIt() {
        var war = list(SERVER.small(""));
        var key = keyOf(war);
        int head = war.head();
        assertThat(keyOf(list(war))).isEqualTo(key);
        assertThat(war.head()).isEqualTo(head);
        SERVER.get(war.path(), key).ok();

        for (int i = 0; i < 2; i++) {
            assertThat(war.call("umpire", "DELETE", "/listing", "").status()).isEqualTo(204);
        }

        assertThat(listing(war)).isEqualTo(Quoted.json("{listed:false}"));
        assertThat(pageOf(war).get("campaigns")).isEmpty();
        SERVER.get(war.path(), keyOf(list(war))).ok();
        assertThat(SERVER.get(war.path(), key).status()).isEqualTo(401);
    }

    @Test
    void endingItsKeyOrReassigningTheSpectatorsSeatUnlistsIt() {
        var war = SERVER.small("");
        Runnable endTheKey = () -> {
            var key = war.get("umpire", "/seats/spectator/keys").ok().at("/keys/0/key");
            war.call("umpire", "DELETE", "/seats/spectator/keys/" + key.asText(), "")
                    .ok();
        };
        for (var ending : List.of(endTheKey, () -> war.handOut("spectator"))) {
            var key = keyOf(list(war));
            SERVER.get(war.path(), key).ok();
            ending.run();
            assertThat(pageOf(war).get("campaigns")).isEmpty();
            assertThat(listing(war)).isEqualTo(Quoted.json("{listed:false,keyEnded:true}"));
            assertThat(SERVER.get(war.path(), key).status()).isEqualTo(401);
        }
    }

    @Test
    void aDeletedCampaignLeavesWithItsRecordsUntilItIsRestoredAndACopyIsNotListed() {
        var war = list(SERVER.small(""));
        join(war, "rome", "Ann");
        ruled(challenge(war, "rome", "gauls"), "rome");
        var before = pageOf(war);
        assertThat(records(before)).containsExactly("Ann 1-0-0");
        assertThat(pageOf(SERVER.importArchive(war.export("umpire"))).get("campaigns"))
                .isEmpty();

        SERVER.call("DELETE", war.path(), HOST_KEY, "").ok();
        assertThat(pageOf(war)).isEqualTo(Quoted.json("{campaigns:[],members:[]}"));
        assertThat(asked(HOST_KEY, "PUT", war).problem()).isEqualTo("410 game-deleted");

        SERVER.call("POST", war.path() + "/restore", HOST_KEY, "").ok();
        assertThat(pageOf(war)).isEqualTo(before);
    }

    @Test
    void whereThereIsAnUmpireOnlyHeListsIt() {
        var olga = organiser("Olga");
        var war = Remote.of(
                SERVER,
                SERVER.call(
                                "POST",
                                "/v1/campaigns?umpiring=false",
                                olga,
                                TestCampaign.smallSetup("").toString())
                        .ok());
        join(war, "umpire", "Una");
        war.key("umpire", "deputy", "");
        var tokens = war.tokens();
        var others = List.of(
                HOST_KEY,
                olga,
                tokens.get("rome"),
                tokens.get("spectator"),
                tokens.get("deputy"),
                SERVER.small("").tokens().get("umpire"));

        assertThat(others).allMatch(token -> asked(token, "PUT", war).status() == 403);
        assertThat(asked(HOST_KEY, "PUT", war).detail()).contains("only he may publish");
        assertThat(asked(null, "PUT", war).status()).isEqualTo(401);
        assertThat(pageOf(war).get("campaigns")).isEmpty();

        list(war);
        assertThat(others).allMatch(token -> asked(token, "DELETE", war).status() == 403);
        assertThat(asked(HOST_KEY, "GET", war).ok().get("listed").asBoolean()).isTrue();
    }

    @Test
    void withNoUmpireTheHostOrItsCreatorDoes() {
        var olga = organiser("Olga");
        var war = Remote.of(
                SERVER,
                SERVER.call(
                                "POST",
                                "/v1/campaigns",
                                olga,
                                TestCampaign.smallSetup("umpire:'none'").toString())
                        .ok());
        assertThat(List.of(
                        organiser("Otto"),
                        war.tokens().get("rome"),
                        war.tokens().get("spectator")))
                .allMatch(token -> asked(token, "PUT", war).status() == 403);

        for (var manager : List.of(HOST_KEY, olga)) {
            asked(manager, "PUT", war).ok();
            SERVER.get(war.path(), keyOf(war)).ok();
            asked(manager, "DELETE", war).ok();
            assertThat(pageOf(war).get("campaigns")).isEmpty();
        }
    }

    @Test
    void onlyACampaignThatExistsCanBeListed() {
        var battle = challenge(SERVER.small(""), "rome", "gauls");
        for (var id : List.of(battle.id(), "0".repeat(20), "nonsense")) {
            assertThat(SERVER.call("PUT", "/v1/campaigns/" + id + "/listing", HOST_KEY, "")
                            .problem())
                    .isEqualTo("404 no-such-game");
        }
    }

    @Test
    void thePagesAddUpEveryListedCampaignAndFollowWhatAnotherServerWrites() {
        try (var server = TestServer.fresh();
                var twin = server.twin()) {
            var client = server.client;
            assertThat(client.get("/v1/club", null).ok()).isEqualTo(Quoted.json("{campaigns:[],members:[]}"));
            var italy = list(client.small("name:'Italy'"));
            var spain = list(client.small("name:'Spain'"));
            var sicily = list(client.small("name:'Sicily'"));
            var secret = client.small("name:'Secret'");
            join(italy, "rome", "Ann");
            join(italy, "carthage", "Bea");
            join(spain, "gauls", "Cy");
            join(spain, "carthage", "Di");
            join(secret, "gauls", "Unseen");
            for (var war : List.of(spain, secret)) {
                Clubhouse.add(italy.tokens().get("rome"), war, "rome");
                ruled(challenge(war, "rome", "gauls"), "rome");
            }
            sicily.send("umpire", "{type:'end-game',reason:'Enough'}");
            assertThat(records(client.get("/v1/club", null).ok())).contains("Ann 1-0-0");

            ruled(challenge(italy.on(twin.client), "rome", "carthage"), null);

            var first = client.get("/v1/club?limit=3", null).ok();
            var second = client.get(
                            "/v1/club?limit=3&after=" + first.get("next").asText(), null)
                    .ok();
            assertThat(first.get("campaigns").findValuesAsText("name")).containsExactly("Spain", "Italy", "Sicily");
            assertThat(records(first)).containsExactly("Ann 1-1-0", "Bea 0-1-0", "Cy 0-0-1");
            assertThat(first.at("/members/0/played").asInt()).isEqualTo(2);
            assertThat(second.get("campaigns")).isEmpty();
            assertThat(records(second)).containsExactly("Di 0-0-0");
            assertThat(second.has("next")).isFalse();
            assertThat(client.get("/v1/club?after=last", null).detail()).contains("'after'");
            assertThat(client.get("/v1/club?limit=0", null).detail()).contains("'limit'");
        }
    }
}
