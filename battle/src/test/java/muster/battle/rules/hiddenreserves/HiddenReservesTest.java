package muster.battle.rules.hiddenreserves;

import static muster.battle.Phase.COMBAT;
import static muster.battle.Phase.MOVEMENT;
import static muster.testing.Quoted.json;
import static muster.testing.TestBattle.units;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import muster.testing.Quoted;
import muster.testing.TestBattle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HiddenReservesTest {
    private static final String CHIT = "{type:'place-chit',deployment:1}";

    private static TestBattle battle(String settings, String frenchUnits) {
        return TestBattle.of("""
                {sides:[{id:'french',name:'French',command:2,units:[%s]},
                        {id:'allies',name:'Allies',command:1,units:[%s]}],
                 rules:{'hidden-reserves':%s}}""".formatted(frenchUnits, units("a", 5, "arm:'infantry'"), settings));
    }

    /** Twelve units, of which the Gardes and the hussars wait in the area. It is the French movement of turn 5. */
    private static TestBattle withReserve(String area, String settings) {
        var battle = battle(
                settings,
                "{id:'gardes',arm:'infantry',size:'large'},{id:'hussars',arm:'cavalry'},"
                        + units("r", 2, "arm:'infantry',zone:'right'") + "," + units("f", 8, "arm:'infantry'"));
        battle.send("french", "{type:'hold-reserves',area:'" + area + "',units:['gardes','hussars']}");
        return battle.start().skipTo(5, "french", MOVEMENT);
    }

    private static String hold(int count) {
        return "{type:'hold-reserves',area:'left',units:["
                + IntStream.rangeClosed(1, count).mapToObj(i -> "'f" + i + "'").collect(Collectors.joining(",")) + "]}";
    }

    private static JsonNode deploy(TestBattle battle, String call) {
        battle.send("french", call);
        for (int turn = 6; battle.endPhase().events("allies", "ReserveDeployed").isEmpty(); turn++) {
            battle.skipTo(turn, "french", MOVEMENT).send("french", CHIT);
        }
        return battle.lastEvent("allies", "ReserveDeployed");
    }

    @ParameterizedTest
    @CsvSource({"12,2", "25,5", "4,0", "5,1", "9,1", "10,2"})
    void aSideMayHoldOneUnitForEachFullFive(int army, int quota) {
        var battle = battle("{}", units("f", army, "arm:'infantry'"));

        battle.send("french", hold(quota));

        assertThat(battle.refusal("french", hold(quota + 1)).detail())
                .isEqualTo("An army of " + army + " units may hold " + quota + " in reserve, not " + (quota + 1) + ".");
    }

    @Test
    void artilleryCountsTowardTheQuotaButCannotBeHeld() {
        var battle = battle("{}", units("f", 4, "arm:'infantry'") + ",{id:'guns',arm:'artillery'}");

        battle.send("french", hold(1));

        assertThat(battle.refusal("french", "{type:'hold-reserves',area:'left',units:['guns']}")
                        .code())
                .isEqualTo("wrong-arm");
    }

    @Test
    void leadersCountOnlyIfTheClubSaysSo() {
        var roster = units("f", 4, "arm:'infantry'") + ",{id:'marshal',arm:'leader'}";

        assertThat(battle("{}", roster).refusal("french", hold(1)).code()).isEqualTo("over-quota");
        assertThat(battle("{leadersCount:true}", roster)
                        .send("french", hold(1))
                        .at("/events/0/type")
                        .asText())
                .isEqualTo("ReservesHeld");
    }

    @Test
    void enlistingClearsTheReserve() {
        var battle = battle("{}", units("f", 5, "arm:'infantry'"));
        battle.send("french", hold(1));

        battle.send("french", "{type:'enlist',units:[" + units("f", 5, "arm:'cavalry'") + "]}");

        assertThat(battle.start().unit("allies", "french", "f1").get("status").asText())
                .isEqualTo("on-table");
    }

    @Test
    void aReserveCalledFromTheCentreToTheRightOnTurnFiveArrivesOnTurnSeven() {
        var battle = withReserve("centre", "{}");
        var march = "/sides/french/deployments/0/march/at";

        battle.send("french", "{type:'call-reserves',to:'right'}");
        assertThat(battle.rules("french", "hidden-reserves").at(march).asText()).isEqualTo("centre");
        battle.skipTo(6, "french", MOVEMENT).send("french", CHIT);
        assertThat(battle.rules("french", "hidden-reserves").at(march).asText()).isEqualTo("right");
        battle.skipTo(7, "french", MOVEMENT).send("french", CHIT);
        assertThat(battle.unit("allies", "french", "gardes").isMissingNode()).isTrue();
        battle.endPhase();

        assertThat(battle.unit("allies", "french", "gardes").get("status").asText())
                .isEqualTo("on-table");
        assertThat(battle.unit("allies", "french", "gardes").get("zone").asText())
                .isEqualTo("right");
        assertThat(Quoted.each(battle.events("allies", "ChitPlaced"), "turn")).containsExactly("5", "6", "7");
        assertThat(battle.events("french", "ReserveMoved")).hasSize(1);
        assertThat(battle.events("allies", "ReserveMoved")).isEmpty();
        assertThat(battle.events("allies", "ReserveCalled")).isEmpty();
    }

    @Test
    void aForgottenChitDelaysTheReserveByOneTurn() {
        var battle = withReserve("centre", "{}");

        battle.send("french", "{type:'call-reserves',to:'right'}");
        battle.skipTo(7, "french", MOVEMENT).send("french", CHIT);
        assertThat(battle.skipTo(8, "french", MOVEMENT)
                        .unit("allies", "french", "gardes")
                        .isMissingNode())
                .isTrue();
        battle.send("french", CHIT);

        assertThat(battle.endPhase()
                        .unit("allies", "french", "gardes")
                        .get("status")
                        .asText())
                .isEqualTo("on-table");
        assertThat(Quoted.each(battle.events("french", "ReserveStalled"), "turn"))
                .containsExactly("6");
        assertThat(battle.events("allies", "ReserveStalled")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"left,2", "centre,3", "right,4"})
    void itTakesTwoChitsToTheSameWingThreeToTheNextAndFourAcross(String to, int chits) {
        var battle = withReserve("left", "{}");

        deploy(battle, "{type:'call-reserves',to:'" + to + "'}");

        assertThat(battle.events("allies", "ChitPlaced")).hasSize(chits);
    }

    @Test
    void aChitGoesDownOnceATurnInMovementBeforeAnyMove() {
        var battle = withReserve("centre", "{}");
        battle.send("french", "{type:'call-reserves',to:'left',units:['gardes']}");

        assertThat(battle.refusal("french", CHIT).code()).isEqualTo("one-chit-a-turn");
        assertThat(battle.skipTo(6, "french", COMBAT).refusal("french", CHIT).code())
                .isEqualTo("wrong-phase");
        battle.skipTo(7, "french", MOVEMENT).send("french", "{type:'move-unit',unit:'f1',zone:'left'}");
        assertThat(battle.refusal("french", CHIT).code()).isEqualTo("already-moved");
        assertThat(battle.refusal("french", "{type:'call-reserves',to:'left'}").code())
                .isEqualTo("already-moved");
    }

    @Test
    void severalDeploymentsMayBeUnderWayUnlessTheClubForbidsIt() {
        var second = "{type:'call-reserves',to:'right'}";
        var usual = withReserve("centre", "{}");
        var strict = withReserve("centre", "{severalDeployments:false}");
        List.of(usual, strict)
                .forEach(battle -> battle.send("french", "{type:'call-reserves',to:'left',units:['gardes']}"));

        assertThat(usual.send("french", second).at("/events/1/units")).isEqualTo(json("['hussars']"));
        assertThat(strict.refusal("french", second).code()).isEqualTo("deployment-under-way");
    }

    @Test
    void unitsArePlacedAsChosenAndOtherwiseInTheRear() {
        var deployed =
                deploy(withReserve("right", "{}"), "{type:'call-reserves',to:'right',placements:{gardes:'gap'}}");

        assertThat(deployed.get("placements")).isEqualTo(json("{gardes:'gap',hussars:'rear'}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {type:'report-wing',zone:'right',state:'routed'}     | blocking
            {type:'report-wing',zone:'right',state:'outflanked'} | blocking
            {type:'report-loss',unit:'r2'}                       | blocking
            {type:'report-wing',zone:'left',state:'routed'}      | flank
            """)
    void onABrokenWingEveryPlacementBlocks(String report, String placement) {
        var battle = withReserve("right", "{}");
        battle.send("french", "{type:'report-loss',unit:'r1'}");
        battle.send("french", report);

        var deployed = deploy(battle, "{type:'call-reserves',to:'right',placements:{gardes:'flank'}}");

        assertThat(deployed.at("/placements/gardes").asText()).isEqualTo(placement);
    }

    @Test
    void aWingWhereNobodyEverStoodIsNotRouted() {
        var deployed = deploy(withReserve("left", "{}"), "{type:'call-reserves',to:'left'}");

        assertThat(deployed.at("/placements/gardes").asText()).isEqualTo("rear");
    }

    @Test
    void aSideHasOneFakeChitForEachPointOfCommand() {
        var battle = withReserve("centre", "{bluff:true}");

        battle.send("french", "{type:'call-reserves',fake:true}");
        battle.skipTo(6, "french", MOVEMENT).send("french", "{type:'call-reserves',fake:true}");

        assertThat(battle.refusal("french", CHIT).code()).isEqualTo("no-fake-chits");
        assertThat(withReserve("centre", "{}")
                        .refusal("french", "{type:'call-reserves',fake:true}")
                        .code())
                .isEqualTo("no-bluff");
    }

    @Test
    void aDroppedBluffLooksExactlyLikeAStuckDeployment() {
        var real = withReserve("centre", "{bluff:true}");
        var bluff = withReserve("centre", "{bluff:true}");

        real.send("french", "{type:'call-reserves',to:'left'}");
        bluff.send("french", "{type:'call-reserves',fake:true}");
        List.of(real, bluff)
                .forEach(battle -> battle.skipTo(6, "french", MOVEMENT).send("french", CHIT));
        List.of(real, bluff).forEach(battle -> battle.skipTo(9, "french", MOVEMENT));

        assertThat(bluff.view("allies")).isEqualTo(real.view("allies"));
        assertThat(bluff.log("allies").stream()
                        .<JsonNode>map(entry -> entry.without("hash"))
                        .toList())
                .isEqualTo(real.log("allies").stream()
                        .<JsonNode>map(entry -> entry.without("hash"))
                        .toList());
    }

    @Test
    void spottingNeedsEightWithCommandAndEachSuccessTellsMore() {
        var battle = withReserve("left", "{spotting:true}");
        battle.rolls(3, 3, 3, 4, 5, 5, 4, 4);

        battle.send("french", "{type:'call-reserves',to:'right'}");
        assertThat(battle.events("allies", "ReserveSpotted")).isEmpty();
        IntStream.rangeClosed(6, 8)
                .forEach(turn -> battle.skipTo(turn, "french", MOVEMENT).send("french", CHIT));

        assertThat(battle.events("allies", "ReserveSpotted"))
                .map(event -> (JsonNode) ((ObjectNode) event)
                        .without(List.of("type", "side", "deployment", "summary", "weight", "about")))
                .containsExactly(
                        json("{level:1,area:'centre',heading:'right'}"),
                        json("{level:2,area:'right',heading:'entering',count:2,cavalry:true}"),
                        json("{level:3,area:'right',heading:'entering',count:2,cavalry:true,large:true,small:false}"));
    }

    @Test
    void theVariantRollsOrdinaryDice() {
        var battle = withReserve("right", "{spotting:true,moraleDice:'D6'}");
        battle.rolls(1, 6);

        var entry = battle.send("french", "{type:'call-reserves',to:'left'}");

        assertThat(Quoted.each(entry.get("rolls"), "die")).containsExactly("d6", "d6");
        assertThat(battle.lastEvent("allies", "ReserveSpotted").get("heading").asText())
                .isEqualTo("left");
    }

    @Test
    void theFirstSuccessExposesABluffAndEndsIt() {
        var battle = withReserve("centre", "{bluff:true,spotting:true}");
        battle.rolls(4, 3);

        battle.send("french", "{type:'call-reserves',fake:true}");

        assertThat(battle.lastEvent("allies", "BluffExposed").get("deployment").asInt())
                .isEqualTo(1);
        assertThat(battle.events("allies", "ReserveSpotted")).isEmpty();
        assertThat(battle.skipTo(6, "french", MOVEMENT).refusal("french", CHIT).code())
                .isEqualTo("deployment-over");
    }

    @Test
    void theUmpireCanMoveAReserveWithoutTheEnemyLearningWhere() {
        var battle = withReserve("centre", "{}");

        battle.send(
                "umpire",
                "{type:'amend',reason:'A slip of the thumb',change:{type:'move-reserve',side:'french',area:'left'}}");

        assertThat(battle.rules("french", "hidden-reserves")
                        .at("/sides/french/area")
                        .asText())
                .isEqualTo("left");
        assertThat(Quoted.each(battle.log("allies").get(battle.head() - 1).get("events"), "type"))
                .containsExactly("Amended");
    }
}
