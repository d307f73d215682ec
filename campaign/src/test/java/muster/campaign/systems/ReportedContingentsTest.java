package muster.campaign.systems;

import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import muster.game.Seat;
import muster.testing.Quoted;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A battle that is fought without Muster, and what its result takes from the campaign's armies. */
class ReportedContingentsTest {
    private static final String LISTS = "systems:{contingents:{}}";
    private static final String STANDING = "systems:{contingents:{},'standing-armies':{winterQuarters:false}}";
    private static final String RESULT = "winner:'carthage',losses:{rome:5,carthage:1}";
    private static final String ARRIVED = ",contingents:[{contingent:0,lost:2}]";

    /** Rome attacks Carthage at cannae, and the Gauls send three elements. */
    private static TestCampaign sent(String fields) {
        var war = TestCampaign.small(fields).ally("rome", "gauls").put("1-milan", "po");
        war.put("1-carthago", "cannae").round("rome", march("1-roma", "capua", "cannae"));
        war.send(
                "gauls",
                war.actions("gauls", "send-contingent").get(0).get("example").toString());
        return war;
    }

    private static TestCampaign agreed(TestCampaign war, String fields) {
        var battle = war.battleAt("cannae");
        war.send(battle, "rome", "{type:'report-result'," + fields + "}");
        for (var seat : List.of("carthage", "gauls")) {
            if (!battle.over()) {
                war.send(battle, seat, "{type:'confirm-result'}");
            }
        }
        return war;
    }

    private static List<Integer> strengths(TestCampaign war) {
        return List.of(war.strength("1-roma"), war.strength("1-milan"), war.strength("1-carthago"));
    }

    /** The armies, down to each unit's record. */
    private static String armies(TestCampaign war) {
        return war.view("umpire").get("armies").toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {LISTS, STANDING})
    void theCampaignTakesItAsIfTheDiceHadBroughtIt(String systems) {
        var diced = sent(systems);
        var battle = diced.battleAt("cannae");
        var reported = diced.fork();
        diced.send(battle, "rome", "{type:'ready'}");
        diced.send(battle, "carthage", "{type:'ready'}");
        battle.dice.fix(6);
        for (int side = 0; side < 2; side++) {
            diced.send(battle, battle.view(Seat.UMPIRE).get("inPlay").asText(), "{type:'end-turn'}");
        }
        agreed(diced, RESULT);
        agreed(reported, RESULT + ",contingents:[{contingent:0}]");
        assertThat(strengths(reported)).containsExactly(8, 11, 11);
        assertThat(reported.lastEvent("umpire", "BattleSettled")).isEqualTo(diced.lastEvent("umpire", "BattleSettled"));
        assertThat(armies(reported)).isEqualTo(armies(diced));
    }

    @Test
    void theOtherSideAndItsOwnPlayerSeeItFirstAndARejectionLeavesItOnItsWay() {
        var war = sent(LISTS);
        var battle = war.battleAt("cannae");
        war.send(battle, "rome", "{type:'report-result'," + RESULT + ARRIVED + "}");
        for (var seat : List.of("carthage", "gauls")) {
            var rome = battle.view(new Seat(seat)).at("/pendingLosses/0");
            assertThat(Quoted.each(rome.get("units"), "id"))
                    .containsExactly(
                            "army-1-roma-10", "army-1-roma-11", "army-1-roma-12", "army-1-milan-11", "army-1-milan-12");
        }
        war.send(battle, "carthage", "{type:'confirm-result'}");
        assertThat(battle.over()).as("before the Gauls have answered").isFalse();
        war.send(battle, "gauls", "{type:'reject-result'}");
        assertThat(battle.view(Seat.UMPIRE).at("/staging/detachments/0/arrived").asBoolean())
                .isFalse();
        assertThat(strengths(agreed(war, RESULT + ARRIVED))).containsExactly(9, 10, 11);
    }

    @Test
    void underFogTheEnemysElementsAreNotNamed() {
        var war = sent("fog:true," + LISTS);
        var battle = war.battleAt("cannae");
        war.send(battle, "rome", "{type:'report-result'," + RESULT + ARRIVED + "}");
        var rome = battle.view(new Seat("carthage")).at("/pendingLosses/0");
        assertThat(Quoted.each(rome.get("units"), "country")).containsExactly("gauls", "gauls");
        assertThat(rome.get("unplaced").asInt()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "contingents:[{contingent:1}]|numbered from 0 to 0",
                "contingents:[{contingent:0},{contingent:0}]|given twice",
                "contingents:[{contingent:0,lost:4}]|can lose 3 at most",
                "contingents:[{contingent:0,lost:3}]|its total can't be 2",
                "contingents:[{contingent:0,arrived:false,lost:1}]|never arrived",
                "destroyed:{rome:['army-1-milan-12']}|only if the result says that it arrived"
            })
    void whatCannotBeIsRefused(String fields, String why) {
        var war = sent(LISTS);
        var refusal = war.refusal(
                war.battleAt("cannae"), "rome", "{type:'report-result',winner:'rome',losses:{rome:2}," + fields + "}");
        assertThat(refusal.detail()).contains(why);
    }

    private static void correct(TestCampaign war, boolean rerun, String battle, String fields) {
        var result = "battle:'" + battle + "'," + fields;
        war.send(
                "umpire",
                rerun
                        ? "{type:'rerun',reason:'r',edits:[{type:'result'," + result + "}]}"
                        : "{type:'correct-result',reason:'r'," + result + "}");
    }

    @ParameterizedTest
    @CsvSource({"true,true", "true,false", "false,true", "false,false"})
    void aCorrectionEndsAsTheRightReportWould(boolean rerun, boolean standing) {
        var start = sent(standing ? STANDING : LISTS);
        var id = start.battleAt("cannae").id;
        var came = agreed(start.fork(), RESULT + ARRIVED);
        var stayed = agreed(start.fork(), RESULT);
        var war = stayed.fork();

        correct(war, rerun, id, RESULT + ARRIVED);
        assertThat(strengths(war)).isEqualTo(strengths(came));
        assertThat(war.army("1-milan")).isEqualTo(came.army("1-milan"));
        assertThat(war.game(id)
                        .view(Seat.UMPIRE)
                        .at("/correction/contingents/0/lost")
                        .asInt())
                .isEqualTo(2);

        correct(war, rerun, id, "winner:'carthage',contingents:[{contingent:0,lost:0}]");
        assertThat(strengths(war)).containsExactly(9, 12, 11);

        correct(war, rerun, id, RESULT + ",contingents:[{contingent:0,arrived:false}]");
        assertThat(strengths(war)).isEqualTo(strengths(stayed));
        assertThat(war.army("1-milan")).isEqualTo(stayed.army("1-milan"));
    }

    @Test
    void aRerunOfSomethingElseKeepsItsArrival() {
        var war = agreed(sent(STANDING), RESULT + ARRIVED);
        var before = armies(war);
        war.send(
                "umpire",
                "{type:'rerun',reason:'r',edits:[{type:'insert',before:2,seat:'umpire',command:{type:'amend',reason:'r',change:{type:'set-prestige',country:'gauls',prestige:3}}}]}");
        assertThat(armies(war)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aGeneralAtTheEndOfHisListOutlastsAReportAndItsCorrection(boolean rerun) {
        var setup = TestCampaign.smallSetup("");
        setup.get("countries").forEach(country -> ((ObjectNode) country).put("army", "11x4Sp, 1x3Cv (Gen)"));
        var war = TestCampaign.of(setup, 1, false)
                .put("1-carthago", "cannae")
                .round("rome", march("1-roma", "capua", "cannae"));
        var id = war.battleAt("cannae").id;
        war.settle("cannae", "rome", "rome:1,carthage:2");
        assertThat(Quoted.each(war.army("1-roma").get("elements"), "id"))
                .hasSize(11)
                .endsWith("army-1-roma-10", "army-1-roma-12");
        correct(war, rerun, id, "winner:'rome',losses:{rome:11}");
        assertThat(Quoted.each(war.army("1-roma").get("elements"), "id")).containsExactly("army-1-roma-12");
    }
}
