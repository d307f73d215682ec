package muster.campaign;

import static muster.testing.TestCampaign.march;
import static muster.testing.TestCampaign.sacking;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import muster.testing.Quoted;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.Test;

/** The rarer ways in which an order comes to less than was asked. */
class OutcomesTest {
    private static final String TOGETHER = "systems:{'order-of-play':{order:'fixed',moves:'simultaneous'}}";

    private static String reason(TestCampaign war, String seat, String type) {
        return war.lastEvent(seat, type).get("reason").asText();
    }

    @Test
    void anArmyStandsToMeetAnEnemyOnItsRoad() {
        var war = TestCampaign.small(TOGETHER).put("1-capua", "cannae").put("1-carthago", "zama");
        war.rolls(1);
        war.round("rome", march("1-capua", "zama"), "carthage", march("1-carthago", "cannae"));

        var stop = war.lastEvent("umpire", "MarchStopped");

        assertThat(stop.get("reason").asText()).startsWith("An enemy was coming along the same road");
        assertThat(stop.get("at").asText())
                .isEqualTo(war.lastEvent("umpire", "BattleOpened").get("place").asText());
        assertThat(war.events("gauls", "MarchStopped")).isEmpty();
    }

    @Test
    void anAssaultFindsThatItsEnemyHasMarchedAway() {
        var war = TestCampaign.small(TOGETHER)
                .put("1-capua", "cannae")
                .put("1-carthago", "cannae")
                .round("rome", "{type:'assault',army:'army-1-capua'}", "carthage", march("1-carthago", "zama"));

        assertThat(reason(war, "rome", "OrderLapsed")).isEqualTo("No enemy was left at cannae to assault.");
    }

    @Test
    void aCityCannotBeSackedTwice() {
        var war = TestCampaign.small("")
                .amend("{type:'set-sacked',place:'milan',sacked:true}")
                .put("1-milan", "zama")
                .round("rome", sacking(march("1-roma", "po", "milan")));

        assertThat(reason(war, "rome", "OrderLapsed")).startsWith("milan lay sacked already");
    }

    @Test
    void theDeadlineSaysWhyItLeftOutPartOfADraft() {
        var war = TestCampaign.small("deadlines:{orders:'P2D'}");
        war.send(
                "rome",
                "{type:'save-draft',orders:[" + march("1-roma", "po") + "," + march("1-capua", "cannae") + "]}");

        war.put("1-roma", "zama").after(Duration.ofDays(2));

        assertThat(war.at("1-capua")).isEqualTo("cannae");
        assertThat(reason(war, "rome", "OrderLapsed")).isEqualTo("No road leads from zama to po.");
    }

    @Test
    void winterQuartersAreLostBeforeTheyAreTakenUp() {
        var war = TestCampaign.small("systems:{'standing-armies':{}}");
        war.send("rome", "{type:'place-armies',at:{'army-1-roma':'capua'}}");

        war.amend("{type:'set-owner',place:'capua',owner:'gauls'}").defaults();

        assertThat(reason(war, "rome", "MarchStopped"))
                .isEqualTo("It was to winter at capua, which its country no longer held.");
    }

    @Test
    void aContingentLosesItsUnitsBeforeTheBattleOpens() {
        var war = TestCampaign.small("systems:{contingents:{ownArmies:true}}")
                .ally("rome", "gauls")
                .put("1-milan", "po")
                .put("1-carthago", "cannae")
                .round("rome", march("1-capua", "cannae"));
        war.send("gauls", "{type:'send-contingent',place:'cannae',army:'army-1-milan',units:['army-1-milan-12']}");

        war.amend("{type:'set-strength',army:'army-1-milan',strength:3}")
                .defaults()
                .settle("cannae", "rome", "");

        assertThat(reason(war, "gauls", "ContingentLapsed")).isEqualTo("Its units were no longer all with their army.");
    }

    @Test
    void aStopIsSmallNewsForItsOwnerAndAStormIsNotToldTwice() {
        var war = TestCampaign.small("rules:{storms:true}").put("1-carthago", "cannae");
        war.rolls(1, 6);

        war.round("rome", march("1-capua", "cannae", "zama") + ",{type:'sail',fleet:'fleet-1-roma',to:'utica'}");

        assertThat(Quoted.each(war.events("rome", "MarchStopped"), "weight")).containsExactly("1", "0");
        assertThat(Quoted.each(war.events("umpire", "MarchStopped"), "weight")).containsOnly("0");
    }
}
