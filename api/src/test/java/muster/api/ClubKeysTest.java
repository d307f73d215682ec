package muster.api;

import static muster.testing.Quoted.byId;
import static muster.testing.Quoted.each;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import muster.campaign.clubs.Shows;
import muster.campaign.clubs.TallyTest;
import muster.testing.Remote;
import muster.testing.TestServer;
import muster.wire.Json;
import org.junit.jupiter.api.Test;

/** The real clubs' rules that need a seat's keys. */
class ClubKeysTest {

    private static Remote club(String file) {
        return TestServer.shared().client.create("campaigns", Json.resource(Shows.class, "/clubs/" + file + ".json"));
    }

    @Test
    void eachRuleThatTheTallyLeavesToKeysHasATestHere() {
        assertThat(TallyTest.shownBy(ClubKeysTest.class)).containsExactlyInAnyOrderElementsOf(TallyTest.BY_KEYS);
    }

    @Test
    @Shows("battles fought by stand-ins")
    void aStandInFightsOneBattleForARealmAndHasNoOtherSayInIt() {
        var war = club("hottsk");
        Map.of("orcs", "ashfield", "elves", "glade", "dwarfs", "gap")
                .forEach((realm, province) ->
                        war.send(realm, "{type:'place-armies',at:{'army-" + realm + "':'" + province + "'}}"));
        var battle = war.round("orcs", march("orcs", "heath"), "elves", march("elves", "heath"))
                .battles()
                .get(0);
        war.key("elves", "Alex", ",battle:'" + battle.id() + "'");

        battle.send("Alex", "{type:'report-result',winner:'elves',losses:{orcs:4}}");
        battle.send("orcs", "{type:'confirm-result'}");

        var orcs = byId(war.view("orcs").get("armies"), "army-orcs");
        assertThat(orcs.get("at").asText() + " " + orcs.get("strength")).isEqualTo("ashfield 8");
        assertThat(war.attempt("Alex", "{type:'submit-orders',orders:[]}").status())
                .isEqualTo(403);
    }

    @Test
    @Shows("realms of two players")
    void twoPlayersEachFightForOneRealmAndSpendWhatTheyEarnTogether() {
        var war = club("mighty-empires");
        war.key("empire", "Sam", "");

        for (var player : new String[] {"empire", "Sam"}) {
            war.send(player, "{type:'challenge',opponent:'orcs'}");
            war.sendExample("orcs", "accept-challenge");
            var battle = war.battles().get(0);
            battle.send(player, "{type:'report-result',winner:'orcs'}");
            battle.send("orcs", "{type:'confirm-result'}");
        }
        // Each defeat earned 1 empire point, and a tile costs 2.
        war.send("Sam", "{type:'house-action',action:'claim',choices:{place:'b1'}}");

        assertThat(byId(war.view("orcs").get("places"), "b1").get("owner").asText())
                .isEqualTo("empire");
        assertThat(each(war.log("orcs"), "person")).filteredOn("Sam"::equals).hasSize(2);
    }
}
