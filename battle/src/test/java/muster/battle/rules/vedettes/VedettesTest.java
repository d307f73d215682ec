package muster.battle.rules.vedettes;

import static muster.battle.Phase.COMBAT;
import static muster.battle.Phase.COMMAND;
import static muster.battle.Phase.MOVEMENT;
import static muster.battle.operational.Maps.TWO_CORPS;
import static muster.battle.operational.Maps.along;
import static muster.battle.operational.Maps.army;
import static muster.battle.operational.Maps.at;
import static muster.battle.operational.Maps.hex;
import static muster.battle.operational.Maps.hexOf;
import static muster.battle.operational.Maps.leader;
import static muster.battle.operational.Maps.map;
import static muster.battle.operational.Maps.move;
import static muster.battle.operational.Maps.place;
import static muster.battle.operational.Maps.sendExample;
import static muster.battle.operational.Maps.setup;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import muster.battle.operational.Maps;
import muster.game.Seat;
import muster.testing.Quoted;
import muster.testing.TestBattle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VedettesTest {
    private static final String RECALL = "{type:'recall-vedettes',unit:'line'}";
    private static final String DEMORALISED = "{type:'report-corps',corps:'I'}";

    private static TestBattle inSetup(String settings, String otherRules) {
        return TestBattle.of(
                setup(otherRules + "vedettes:{" + settings + map("") + "}", TWO_CORPS, leader("mack", "A")));
    }

    private static TestBattle marching(String settings) {
        var battle = inSetup(settings, "");
        battle.send("red", place("line", 5, 20));
        return battle.start().skipTo(1, "red", MOVEMENT);
    }

    private static String detach(String unit, String strengths) {
        return "{type:'detach-vedettes',unit:'" + unit + "',strengths:[" + strengths + "]}";
    }

    private static List<String> sendOut(TestBattle battle, String unit, String strengths) {
        battle.send("red", detach(unit, strengths));
        return battle.lastEvent("red", "VedettesDetached")
                .get("vedettes")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    private static int strength(TestBattle battle, String unit) {
        return battle.unit("red", "red", unit).get("strength").asInt();
    }

    private static int left(TestBattle battle) {
        return battle.rules("red", "vedettes").at("/sides/red/left").asInt();
    }

    @ParameterizedTest
    @CsvSource({"'2',2,5", "'1,1',1,4"})
    void aSixFourUnitSendsOutOneVedetteOfTwoOrTwoOfOne(String strengths, int each, int left) {
        var battle = marching("");

        for (var vedette : sendOut(battle, "line", strengths)) {
            assertThat(strength(battle, vedette)).isEqualTo(each);
            assertThat(hexOf(battle, "blue", "red", vedette)).isEqualTo(at(5, 20));
        }
        assertThat(strength(battle, "line")).isEqualTo(4);
        assertThat(left(battle)).isEqualTo(left);
        assertThat(battle.events("blue", "VedettesDetached")).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"'1',wrong-total", "'2,1',wrong-total", "'2,0',empty-vedette", "'3,-1',empty-vedette"})
    void theirStrengthsAddUpToFullLessReduced(String strengths, String code) {
        assertThat(marching("").refusal("red", detach("line", strengths)).code())
                .isEqualTo(code);
    }

    @Test
    void onlyFullStrengthInfantryOfACorpsInGoodHeartSendsThem() {
        var battle = marching("");
        var vedette = sendOut(battle, "guard", "2").get(0);
        battle.send("red", "{type:'report-loss',unit:'light',amount:1}");

        assertThat(battle.refusal("red", detach("hussars", "2")).code()).isEqualTo("not-infantry");
        assertThat(battle.refusal("red", detach(vedette, "1")).code()).isEqualTo("not-infantry");
        assertThat(battle.refusal("red", detach("light", "2")).code()).isEqualTo("not-full-strength");
        battle.send("red", DEMORALISED);
        assertThat(battle.refusal("red", detach("line", "2")).code()).isEqualTo("corps-demoralised");
        battle.send("red", "{type:'report-corps',corps:'I',demoralised:false}");
        sendOut(battle, "line", "2");
    }

    @Test
    void theSupplyIsLimited() {
        var battle = marching("supply:3,");
        sendOut(battle, "line", "1,1");

        assertThat(battle.refusal("red", detach("light", "1,1")).code()).isEqualTo("supply-spent");
        sendOut(battle, "light", "2");
        assertThat(battle.actions("red", "detach-vedettes")).isEmpty();
    }

    @Test
    void aUnitTurnsBackToFullWhenItHasCollectedThemAll() {
        var battle = marching("");
        var far = sendOut(battle, "line", "1,1").get(0);
        battle.send("red", move(far, along(5, 19, 18)));

        battle.send("red", RECALL);
        assertThat(strength(battle, "line")).isEqualTo(4);
        assertThat(battle.refusal("red", RECALL).code()).isEqualTo("out-of-reach");

        battle.send("red", move(far, hex(5, 19)));
        battle.send("red", RECALL);
        assertThat(strength(battle, "line")).isEqualTo(6);
        assertThat(left(battle)).isEqualTo(6);
        assertThat(hexOf(battle, "blue", "red", far).isMissingNode()).isTrue();
        assertThat(battle.play().side(new Seat("red")).lost()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"true,true,4", "true,false,4", "false,true,6", "false,false,6"})
    void ifOneWasDestroyedTheUnitStaysReduced(boolean houseRule, boolean lostFirst, int after) {
        var battle = marching("lossKeepsReduced:" + houseRule + ",");
        var vedettes = sendOut(battle, "line", "1,1");
        var loss = "{type:'report-loss',unit:'" + vedettes.get(0) + "'}";
        var recall = "{type:'recall-vedettes',unit:'line',vedettes:['" + vedettes.get(1) + "']}";

        battle.send("red", lostFirst ? loss : recall);
        battle.send("red", lostFirst ? recall : loss);

        assertThat(strength(battle, "line")).isEqualTo(after);
        assertThat(left(battle)).isEqualTo(6);
    }

    @Test
    void vedettesDoNotMakeGoodTheirUnitsOwnLosses() {
        var battle = marching("");
        sendOut(battle, "line", "2");
        battle.send("red", "{type:'report-loss',unit:'line',amount:1}");

        battle.send("red", RECALL);

        assertThat(strength(battle, "line")).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({"recalled,withdrawn,6", "destroyed,destroyed,4"})
    void aDemoralisedCorpsVedettesLeaveTheMapAtOnce(String fate, String status, int after) {
        var battle = marching("whenDemoralised:'" + fate + "',");
        var own = sendOut(battle, "line", "1,1").get(0);
        var other = sendOut(battle, "guard", "2").get(0);
        battle.send("red", move(own, along(5, 19, 14)));

        battle.skipTo(1, "blue", COMBAT).send("red", DEMORALISED);

        assertThat(battle.unit("blue", "red", own).get("status").asText()).isEqualTo(status);
        assertThat(strength(battle, "line")).isEqualTo(after);
        assertThat(hexOf(battle, "blue", "red", own).isMissingNode()).isTrue();
        assertThat(hexOf(battle, "blue", "red", other).isMissingNode()).isFalse();
    }

    @Test
    void theyGoOutOnlyInTheirSidesOwnGo() {
        assertThat(marching("")
                        .skipTo(1, "blue", COMMAND)
                        .refusal("red", detach("line", "2"))
                        .code())
                .isEqualTo("wrong-phase");
    }

    @Test
    void noOtherSystemCanHoldOneBack() {
        var battle = inSetup("", "'hidden-reserves':{},");
        var vedette = sendOut(battle, "line", "2").get(0);

        assertThat(battle.refusal("red", "{type:'hold-reserves',area:'left',units:['" + vedette + "']}")
                        .detail())
                .contains("vedettes");
        assertThat(hexOf(battle.start(), "blue", "red", vedette).isObject()).isTrue();
    }

    @Test
    void enlistingUndoesThoseSentOutInSetUp() {
        var battle = inSetup("", "");
        sendOut(battle, "line", "1,1");

        sendExample(battle, "red", "enlist");

        assertThat(left(battle)).isEqualTo(6);
        assertThat(battle.refusal("red", RECALL).code()).isEqualTo("no-vedettes-out");
    }

    @Test
    void theExampleRosterKeepsEveryListedUnitWhateverItsIdAndNoneThatWasSentOut() {
        var red = Maps.TWO_CORPS + ",{id:'vedette-of-the-guard',arm:'infantry',traits:{corps:'I',vedette:true}}";
        var battle = TestBattle.of(Maps.setup("vedettes:{" + Maps.map("") + "}", red, Maps.leader("mack", "A")));
        var listed = Quoted.each(battle.view("red").at("/sides/0/units"), "id");
        sendOut(battle, "line", "1,1");
        sendExample(battle, "red", "recall-vedettes");
        sendOut(battle, "light", "2");

        sendExample(battle, "red", "enlist");

        assertThat(Quoted.each(battle.view("red").at("/sides/0/units"), "id"))
                .isEqualTo(listed)
                .contains("vedette-of-the-guard");
    }

    @Test
    void withHiddenForcesAVedetteIsOneMoreFlagAndItsLeadersFlagIsRenumbered() {
        var battle = inSetup("", "'hidden-forces':{},");
        battle.send("red", place("ney", 5, 20));
        var before = battle.start().lastEvent("blue", "FlagsPlaced").get("at");

        sendOut(battle, "line", "2");

        var placed = battle.lastEvent("blue", "FlagsPlaced");
        assertThat(placed.get("at")).containsExactly(at(5, 20), at(5, 20));
        assertThat(placed.get("at").fieldNames()).toIterable().noneMatch(before::has);
        assertThat(army(battle, "blue", "red").get("counters")).hasSize(4);
        assertThat(battle.log("blue").toString()).doesNotContain("Vedette", "vedette-");
        battle.send("red", RECALL);
        assertThat(strength(battle, "line")).isEqualTo(6);
    }
}
