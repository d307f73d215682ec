package muster.campaign.systems;

import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Stream;
import muster.testing.Quoted;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TributariesTest {

    private static TestCampaign war(String settings) {
        return TestCampaign.small("systems:{tributaries:{" + settings + "}}");
    }

    private static TestCampaign beneath(TestCampaign war, String country, String overlord) {
        return war.amend("{type:'set-overlord',country:'" + country + "',overlord:'" + overlord + "'}");
    }

    private static JsonNode overlords(TestCampaign war) {
        return war.system("spectator", "tributaries").get("overlords");
    }

    /** That army storms an empty Milan from the Po. */
    private static TestCampaign takeMilan(TestCampaign war, String country, String army) {
        return war.put(army, "po").round(country, march(army, "milan")).settle("milan", country, "");
    }

    private static String orders(String order) {
        return "{type:'submit-orders',orders:[" + order + "]}";
    }

    @Test
    void aCountryWhoseCapitalFallsKeepsItAndANewConquerorTakesItOver() {
        var war = takeMilan(war("").put("1-milan", "cannae"), "rome", "1-roma");
        assertThat(war.owner("milan") + " " + war.at("1-roma")).isEqualTo("gauls po");
        assertThat(overlords(war)).isEqualTo(Quoted.json("{gauls:'rome'}"));

        assertThat(overlords(takeMilan(war.put("1-roma", "roma"), "carthage", "1-utica")))
                .isEqualTo(Quoted.json("{gauls:'carthage'}"));
    }

    @Test
    void submissionNeedsAcceptanceAndNeverMakesACircle() {
        var war = war("");
        war.send("gauls", "{type:'submit',to:'rome'}");
        assertThat(war.system("carthage", "tributaries").get("submissions")).isEmpty();
        assertThat(war.code("carthage", "{type:'accept-submission',from:'gauls'}"))
                .isEqualTo("no-such-offer");
        war.send("rome", "{type:'accept-submission',from:'gauls'}");

        assertThat(war.code("rome", "{type:'submit',to:'gauls'}")).isEqualTo("no-such-partner");
        assertThat(war.code("gauls", "{type:'submit',to:'carthage'}")).isEqualTo("already-a-tributary");
        assertThat(overlords(beneath(war, "rome", "gauls"))).isEqualTo(Quoted.json("{rome:'gauls'}"));
    }

    @Test
    void aFamilyIsAtPeace() {
        var war = beneath(beneath(war(""), "gauls", "rome"), "carthage", "rome")
                .put("1-utica", "po")
                .round("gauls", march("1-milan", "po", "roma"));

        assertThat(war.at("1-milan")).isEqualTo("roma");
        assertThat(war.events("umpire", "BattleOpened")).isEmpty();
    }

    @Test
    void aTributaryAttacksOnlyWithThisYearsLeaveOrOnceAttacked() {
        var war = beneath(war(""), "gauls", "rome").put("1-milan", "zama");
        var attack = orders(march("1-milan", "carthago"));
        assertThat(war.refusal("gauls", attack).detail()).contains("Rome hasn't allowed you to attack Carthage");

        var provoked = war.fork().round("carthage", march("1-carthago", "zama")).settle("zama", "gauls", "");
        provoked.send("gauls", attack);

        war.send("rome", "{type:'permit-attack',tributary:'gauls',on:'carthage'}");
        assertThat(war.events("carthage", "AttackPermitted")).isEmpty();
        war.fork().send("gauls", attack);
        assertThat(war.holdUntil(2).put("2-milan", "zama").code("gauls", orders(march("2-milan", "carthago"))))
                .isEqualTo("illegal-orders");
    }

    @Test
    void aTributaryStopsShortOfAnArmyThatItMayNotAttack() {
        var war = beneath(war(""), "gauls", "rome").put("1-utica", "po").round("gauls", march("1-milan", "po"));

        assertThat(war.at("1-milan") + war.events("gauls", "OrderLapsed").size())
                .isEqualTo("milan1");
    }

    @ParameterizedTest
    @CsvSource({
        "2,carthage carthage rome,true",
        "2,carthage rome carthage,false",
        "2,rome carthage carthage,true",
        "3,carthage carthage rome,false",
        "1,rome rome carthage,true"
    })
    void anOverlordWhoLostEnoughBattlesRunningMayBeRenouncedInTheNextFirstRound(
            int defeats, String winners, boolean free) {
        var war = beneath(war("defeatsToFree:" + defeats), "gauls", "rome");
        for (var winner : winners.split(" ", -1)) {
            war.send("umpire", "{type:'open-battle',attacker:'rome',defender:'carthage'}");
            war.send(
                    war.games().get(war.games().size() - 1),
                    "umpire",
                    "{type:'report-result',winner:'" + winner + "'}");
        }
        assertThat(war.code("gauls", "{type:'renounce'}")).isEqualTo("overlord-too-strong");
        war.holdUntil(2);
        assertThat(war.fork().round().code("gauls", "{type:'renounce'}")).isEqualTo("wrong-round");

        assertThat(war.actions("gauls", "renounce")).hasSize(free ? 1 : 0);
    }

    @Test
    void soMayOneWhoLostHisCapital() {
        var war = takeMilan(beneath(war(""), "carthage", "gauls").put("1-milan", "cannae"), "rome", "1-roma")
                .holdUntil(2);

        war.send("carthage", "{type:'renounce'}");

        assertThat(overlords(war)).isEqualTo(Quoted.json("{gauls:'rome'}"));
    }

    @ParameterizedTest
    @CsvSource({"'',10 7 6", "'cityScore:5,subCityScore:4',19 13 6"})
    void anOverlordScoresForTheCitiesBeneathHim(String settings, String scores) {
        var war = beneath(beneath(war(settings), "gauls", "rome"), "carthage", "gauls");

        assertThat(Stream.of("rome", "gauls", "carthage")
                        .map(id -> war.country(id).get("score").asText()))
                .containsExactly(scores.split(" ", -1));
    }
}
