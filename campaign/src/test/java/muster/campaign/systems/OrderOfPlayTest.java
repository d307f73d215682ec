package muster.campaign.systems;

import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OrderOfPlayTest {

    private static TestCampaign war(String settings) {
        return TestCampaign.small("systems:{'order-of-play':{" + settings + "}}");
    }

    private static String order(TestCampaign war) {
        return war.view("spectator")
                .get("orderOfPlay")
                .valueStream()
                .map(JsonNode::asText)
                .collect(Collectors.joining(" "));
    }

    private static String sides(TestCampaign war) {
        var opened = war.lastEvent("umpire", "BattleOpened");
        return opened.get("attacker").asText() + " " + opened.get("defender").asText() + " "
                + opened.get("place").asText();
    }

    @ParameterizedTest
    @CsvSource({
        "rotating,carthage gauls rome",
        "fixed,rome carthage gauls",
        "weakest-first,gauls carthage rome",
        "strongest-first,rome carthage gauls"
    })
    void theSecondRoundsOrder(String order, String expected) {
        var war = war("order:'" + order + "'").amend("{type:'set-prestige',country:'rome',prestige:1}");

        assertThat(order(war.round())).isEqualTo(expected);
    }

    @Test
    void tiesAreDicedAndHiddenPrestigeDoesNotCount() {
        var war = TestCampaign.small("fog:true,systems:{'order-of-play':{order:'strongest-first'}}")
                .amend("{type:'set-prestige',country:'gauls',prestige:9}");

        war.rolls(3, 3, 1, 2);

        assertThat(order(war.round())).isEqualTo("carthage rome gauls");
    }

    @Test
    void aDicedOrderHoldsForAYear() {
        var war = war("order:'diced'");
        var first = order(war);
        assertThat(order(war.round().round())).isEqualTo(first);

        war.rolls(1, 2, 3);

        assertThat(order(war.round())).isEqualTo("gauls carthage rome");
        assertThat(order(war.amend("{type:'set-order-of-play',order:['rome']}").round()))
                .isEqualTo("rome carthage gauls");
    }

    @Test
    void inTurnEachMovesAndFightsBeforeTheNextAndADefenderMayStillMove() {
        var war = war("order:'fixed',moves:'in-turn'").put("1-carthago", "cannae");
        war.send("gauls", "{type:'submit-orders',orders:[" + march("1-milan", "po") + "]}");
        war.round("rome", march("1-capua", "cannae"));
        assertThat(war.code("rome", "{type:'submit-orders',orders:[]}")).isEqualTo("orders-closed");
        assertThat(war.at("1-milan")).isEqualTo("milan");

        war.settle("cannae", "carthage", "");
        assertThat(war.view("rome").get("waitingFor").toString()).isEqualTo("[\"carthage\"]");
        war.round("carthage", march("1-carthago", "zama"));

        assertThat(List.of(
                        war.at("1-carthago"),
                        war.at("1-milan"),
                        war.play().season().round().value()))
                .containsExactly("zama", "po", "summer");
    }

    @Test
    void eachTurnRunsOnTheDeadlineForQuestions() {
        var war = TestCampaign.small(
                "systems:{'order-of-play':{order:'fixed',moves:'in-turn'}},deadlines:{orders:'P7D',questions:'P1D'}");

        assertThat(war.after(Duration.ofHours(23))
                        .view("rome")
                        .at("/waitingFor/0")
                        .asText())
                .isEqualTo("rome");
        assertThat(war.after(Duration.ofHours(1))
                        .view("rome")
                        .at("/waitingFor/0")
                        .asText())
                .isEqualTo("carthage");
    }

    private static TestCampaign together() {
        return war("order:'fixed',moves:'simultaneous'");
    }

    @Test
    void ofArmiesThatEnterOnePlaceItsOwnerOrElseTheEarlierDefends() {
        assertThat(sides(together().round("rome", march("1-roma", "po"), "gauls", march("1-milan", "po"))))
                .isEqualTo("gauls rome po");

        var owned = together()
                .amend("{type:'set-owner',place:'po',owner:'gauls'}")
                .round("rome", march("1-roma", "po"), "gauls", march("1-milan", "po"));
        assertThat(sides(owned)).isEqualTo("rome gauls po");
    }

    @ParameterizedTest
    @CsvSource({"3,carthage rome cannae", "4,rome carthage zama"})
    void twoThatWouldSwapPlacesMeetWhereADieSays(int roll, String battle) {
        var war = together().put("1-capua", "cannae").put("1-carthago", "zama");
        war.rolls(roll);

        assertThat(sides(war.round("rome", march("1-capua", "zama"), "carthage", march("1-carthago", "cannae"))))
                .isEqualTo(battle);
    }

    @Test
    void anArmyThatStepsOutGetsAwayUntilItStops() {
        var war = together().put("1-capua", "cannae").put("1-carthago", "zama").put("1-utica", "milan");
        var caught = war.fork()
                .put("1-capua", "capua")
                .put("1-carthago", "cannae")
                .round("rome", march("1-capua", "cannae", "zama"), "carthage", march("1-carthago", "zama"));

        assertThat(war.round("rome", march("1-capua", "zama"), "carthage", march("1-carthago", "carthago"))
                        .events("umpire", "BattleOpened"))
                .isEmpty();
        assertThat(sides(caught)).isEqualTo("rome carthage zama");
    }
}
