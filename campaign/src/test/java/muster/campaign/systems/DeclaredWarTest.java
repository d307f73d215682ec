package muster.campaign.systems;

import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import muster.testing.TestCampaign;
import org.junit.jupiter.api.Test;

class DeclaredWarTest {

    private static final String INVADE = march("1-milan", "po", "roma");

    private static final String DECLARE = "{type:'declare-war',on:'rome'}";

    private static TestCampaign war(String settings) {
        return TestCampaign.small("systems:{'declared-war':{" + settings + "}}");
    }

    private static String barred(TestCampaign war) {
        return war.refusal("gauls", "{type:'submit-orders',orders:[" + INVADE + "]}")
                .detail();
    }

    private static int battles(TestCampaign war) {
        return war.events("umpire", "BattleOpened").size();
    }

    @Test
    void atPeaceCitiesAreClosedAndOtherPlacesShared() {
        var war = war("");

        assertThat(barred(war)).contains("at peace with Rome");
        war.round(
                "gauls",
                march("1-milan", "po"),
                "rome",
                march("1-roma", "po") + ",{type:'sail',fleet:'fleet-1-roma',to:'utica'}");
        assertThat(war.at("1-milan") + war.at("1-roma") + battles(war)).isEqualTo("popo0");
        assertThat(war.events("umpire", "FleetsFought")).isEmpty();
    }

    @Test
    void warsInTheSetUpAndNeutralsNeedNoDeclaration() {
        assertThat(battles(war("atWar:[['rome','gauls']]").round("gauls", INVADE)))
                .isOne();

        var neutral = TestCampaign.small(
                "systems:{'declared-war':{}},countries:[{id:'rome',neutral:true},{id:'carthage',capital:'carthago'},{id:'gauls',capital:'milan'}]");
        assertThat(neutral.code("gauls", DECLARE)).isEqualTo("no-such-partner");
        assertThat(battles(neutral.round("gauls", INVADE))).isOne();
    }

    @Test
    void aDeclarationIsSecretUntilTheCountriesMove() {
        var war = war("");
        war.send("gauls", DECLARE);
        assertThat(war.system("rome", "declared-war").get("ties")).isEmpty();
        assertThat(war.log("rome").toString()).doesNotContain("declare-war", "WarPlanned");
        assertThat(war.view("rome").at("/countries/2/stance").asText()).isEqualTo("peace");

        war.round("gauls", INVADE);

        assertThat(war.events("carthage", "WarDeclared")).hasSize(1);
        assertThat(battles(war)).isOne();
    }

    @Test
    void withNoticeItHoldsFromTheNextRound() {
        var war = war("notice:true");
        war.send("gauls", DECLARE);

        assertThat(barred(war)).contains("at peace");
        assertThat(battles(war.round().round("gauls", INVADE))).isOne();
    }

    @Test
    void byTheYearItIsAllowedOnlyInTheFirstRound() {
        var war = war("when:'year'");

        assertThat(war.actions("gauls", "declare-war")).hasSize(1);
        assertThat(war.round().code("gauls", DECLARE)).isEqualTo("wrong-round");
    }

    @Test
    void peaceNeedsBothAndHoldsFromTheNextRound() {
        var war = war("atWar:[['rome','gauls']]");
        war.send("rome", "{type:'offer-peace',to:'gauls'}");
        assertThat(war.system("carthage", "declared-war").get("ties")).hasSize(1);
        war.round().send("gauls", "{type:'offer-peace',to:'rome'}");

        assertThat(battles(war.fork().round("gauls", INVADE))).isOne();
        assertThat(barred(war.round())).contains("at peace");
    }

    @Test
    void passageLetsArmiesThroughUntilItIsWithdrawn() {
        var war = war("");
        war.send("rome", "{type:'grant-passage',to:'gauls'}");
        assertThat(war.fork().round("gauls", INVADE).at("1-milan")).isEqualTo("roma");
        war.send("gauls", "{type:'submit-orders',orders:[" + INVADE + "]}");

        war.send("rome", "{type:'withdraw-passage',to:'gauls'}");

        assertThat(war.round().at("1-milan")).isEqualTo("milan");
    }

    @Test
    void aBotDeclaresWarBeforeItMarches() {
        var war = war("");
        war.send("umpire", "{type:'set-bot',country:'carthage',bot:true}");

        assertThat(war.round().lastEvent("rome", "WarDeclared").get("on").asText())
                .isEqualTo("rome");
        assertThat(war.events("umpire", "OrderLapsed")).isEmpty();
        assertThat(war.events("umpire", "ArmyMoved")).isNotEmpty();
    }
}
