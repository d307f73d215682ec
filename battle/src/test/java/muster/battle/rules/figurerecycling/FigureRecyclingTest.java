package muster.battle.rules.figurerecycling;

import static muster.battle.Phase.COMMAND;
import static muster.battle.Phase.MOVEMENT;
import static muster.testing.Quoted.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.stream.IntStream;
import muster.game.Referee;
import muster.game.form.Scalar;
import muster.testing.LoadedDice;
import muster.testing.Quoted;
import muster.testing.TestBattle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FigureRecyclingTest {
    private static final String ENTER = "{type:'enter-recycled'}";

    private static String setup(String rules) {
        return """
                {sides:[{id:'red',name:'Red',units:[{id:'horde',arm:'infantry',strength:5000},{id:'chief',arm:'leader'}]},
                        {id:'blue',name:'Blue',units:[{id:'wall',arm:'infantry',strength:40}]}],
                 rules:{%s}}""".formatted(rules);
    }

    private static String recycling(String settings) {
        return setup("'figure-recycling':{sides:['red']," + settings + "where:'the woods'}");
    }

    private static TestBattle battle(String settings) {
        return TestBattle.of(recycling(settings)).start();
    }

    private static TestBattle lose(TestBattle battle, int men, int officers) {
        battle.send(
                "red", "{type:'report-loss',unit:'horde',amount:" + (men + officers) + ",officers:" + officers + "}");
        return battle;
    }

    private static JsonNode pile(TestBattle battle) {
        return battle.rules("red", "figure-recycling").at("/sides/red");
    }

    @ParameterizedTest
    @CsvSource({"14,1,0,14,1", "15,0,0,15,0", "15,1,1,0,0", "30,1,1,15,0", "29,2,1,14,1", "30,2,2,0,0", "31,2,2,1,0"})
    void fifteenMenAndAnOfficerMakeAUnitAndTwoMayEnter(
            int men, int officers, int units, int menLeft, int officersLeft) {
        var battle = lose(battle(""), men, officers);

        assertThat(battle.events("red", "UnitRecycled")).hasSize(units);
        assertThat(pile(battle).get("men").asInt()).isEqualTo(menLeft);
        assertThat(pile(battle).get("officers").asInt()).isEqualTo(officersLeft);
        assertThat(battle.actions("red", "enter-recycled")).hasSize(units / 2);
        if (units < 2) {
            assertThat(battle.refusal("red", ENTER).detail())
                    .isEqualTo("It takes 2 full units to enter, and you have " + units + " ready.");
        }
    }

    @Test
    void leftOverFiguresCarryOnUnlessTheClubSaysNot() {
        assertThat(pile(lose(lose(battle(""), 29, 2), 1, 0)).get("ready")).hasSize(2);
        assertThat(pile(lose(lose(battle("carryOver:false,"), 29, 2), 1, 0)))
                .isEqualTo(json("{men:1,officers:0,ready:['recycled-1']}"));
        assertThat(pile(lose(battle("carryOver:false,"), 31, 2)))
                .isEqualTo(json("{men:0,officers:0,ready:['recycled-1','recycled-2']}"));
    }

    @Test
    void theyEnterOnlyInTheirOwnCommandPhase() {
        var battle = lose(battle(""), 31, 2);

        assertThat(battle.skipTo(1, "red", MOVEMENT).refusal("red", ENTER).code())
                .isEqualTo("wrong-phase");
        assertThat(battle.skipTo(1, "blue", COMMAND).refusal("red", ENTER).code())
                .isEqualTo("wrong-phase");
        battle.skipTo(2, "red", COMMAND).send("red", "{type:'enter-recycled',zone:'left'}");

        assertThat(battle.lastEvent("blue", "UnitsArrived").get("summary").asText())
                .isEqualTo("Red brought on Recycled unit 1 and Recycled unit 2 (the woods).");
        assertThat(battle.unit("blue", "red", "recycled-2").get("strength").asInt())
                .isEqualTo(16);
        assertThat(battle.unit("blue", "red", "recycled-2").get("zone").asText())
                .isEqualTo("left");
    }

    @Test
    void aRecycledUnitCanBeKilledAndRecycledAgain() {
        var battle = lose(battle(""), 30, 2);
        battle.send("red", ENTER);

        battle.send("red", "{type:'report-loss',unit:'recycled-1',officers:1}");

        assertThat(pile(battle)).isEqualTo(json("{men:0,officers:0,ready:['recycled-3']}"));
    }

    @Test
    void theDefendersDeadStayDead() {
        var battle = battle("");

        battle.send("blue", "{type:'report-loss',unit:'wall',amount:33,officers:2}");

        assertThat(battle.events("umpire", "UnitRecycled")).isEmpty();
        assertThat(battle.refusal("blue", ENTER).code()).isEqualTo("no-recycling");
    }

    @Test
    void theEnemySeesTheLossesButNotThePile() {
        var battle = lose(battle(""), 31, 2);

        assertThat(Quoted.each(battle.log("blue").get(battle.head() - 1).get("events"), "type"))
                .containsExactly("OfficersKilled", "LossTaken");
        assertThat(battle.rules("blue", "figure-recycling").get("sides")).isEmpty();
    }

    @Test
    void theOfficersAreAmongTheLost() {
        var battle = lose(battle(""), 0, 3);

        assertThat(battle.refusal("red", "{type:'report-loss',unit:'horde',amount:3,officers:4}")
                        .code())
                .isEqualTo("too-many-officers");
    }

    private static TestBattle companies() {
        return TestBattle.seeded(TestBattle.bundled(new FigureRecycling(), "mission-walls"), 1)
                .start();
    }

    @Test
    void sixCompaniesDestroyedWholeGiveTheirOfficersAndSoSixUnits() {
        var battle = companies();

        IntStream.rangeClosed(1, 6)
                .forEach(n -> battle.send("attackers", "{type:'report-loss',unit:'company-" + n + "'}"));

        assertThat(battle.events("attackers", "UnitRecycled")).hasSize(6);
        assertThat(battle.lastEvent("attackers", "UnitRecycled").get("menLeft").asInt())
                .isZero();
    }

    @Test
    void aCompanyLosesItsOneOfficerOnce() {
        var battle = companies();
        var loss = "{type:'report-loss',unit:'company-1',amount:4,officers:%d}";

        assertThat(battle.refusal("attackers", loss.formatted(2)).detail()).contains("has 1 officer left");
        battle.send("attackers", loss.formatted(1));
        assertThat(battle.refusal("attackers", loss.formatted(1)).code()).isEqualTo("too-many-officers");
        battle.send("attackers", "{type:'report-loss',unit:'company-1'}");

        assertThat(battle.rules("attackers", "figure-recycling").at("/sides/attackers"))
                .isEqualTo(json("{men:0,officers:0,ready:['recycled-1']}"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "strength:48|3",
                "strength:8|1",
                "strength:20,traits:{officers:2}|2",
                "strength:20,traits:{officers:0}|0"
            })
    void aUnitHasAnOfficerForEachCompanyUnlessItsTraitSays(String unit, int officers) {
        var battle = TestBattle.of(recycling("").replace("strength:5000", unit)).start();

        battle.send("red", "{type:'report-loss',unit:'horde',officers:0}");

        assertThat(battle.events("red", "OfficersKilled").stream()
                        .mapToInt(killed -> killed.get("officers").asInt())
                        .sum())
                .isEqualTo(officers);
    }

    @Test
    void aCompanyThatAnotherSystemDestroysGivesItsOfficerToo() {
        var battle = TestBattle.of(
                        setup(
                                "'figure-recycling':{sides:['blue']},'relief-columns':{besieger:'blue',columns:[{id:'c',units:['horde'],interceptDay:1,arrivalDay:2}]}"))
                .start();

        battle.send("blue", "{type:'intercept-column',column:'c',units:['wall']}");
        battle.send("blue", "{type:'report-interception',column:'c',winner:'red'}");

        assertThat(battle.rules("blue", "figure-recycling").at("/sides/blue"))
                .isEqualTo(json("{men:8,officers:0,ready:['recycled-1','recycled-2']}"));
    }

    @Test
    void anOlderRosterMayHaveATraitOfThatNameThatIsNoNumber() {
        var setup = recycling("").replace("strength:5000", "strength:16,traits:{officers:'Lt Chard'}");
        var battle = TestBattle.of(TestBattle.CLERK.under(1), Quoted.object(setup), new LoadedDice(1, false))
                .start();

        battle.decideUnder(Referee.RULES_VERSION);
        battle.send("red", "{type:'report-loss',unit:'horde'}");

        assertThat(pile(battle).get("ready")).hasSize(1);
        assertThat(TestBattle.refused(setup).detail()).contains("'officers'", "a whole number");
    }

    @ParameterizedTest
    @CsvSource({"true,0,1", "false,1,0"})
    void aLeaderIsAnOfficerUnlessTheClubSaysNot(boolean setting, int men, int officers) {
        var battle = battle("leadersAreOfficers:" + setting + ",");

        battle.send("red", "{type:'report-loss',unit:'chief'}");

        assertThat(pile(battle)).isEqualTo(json("{men:" + men + ",officers:" + officers + ",ready:[]}"));
    }

    @Test
    void onlyARecyclingSidesFormAsksForOfficers() {
        var battle = battle("");

        assertThat(battle.actions("red", "report-loss")
                        .get(0)
                        .at("/schema/properties")
                        .has("officers"))
                .isTrue();
        assertThat(battle.actions("blue", "report-loss")
                        .get(0)
                        .at("/schema/properties")
                        .has("officers"))
                .isFalse();
    }

    @Test
    void withoutTheSystemAReportIsTheCoresOwn() {
        var battle = TestBattle.of(setup("")).start();

        assertThat(battle.actions("red", "report-loss").get(0).toString()).doesNotContain("officers");
        var refusal = battle.refusal("red", "{type:'report-loss',unit:'horde',officers:0}");
        var unknown = battle.refusal("red", "{type:'report-loss',unit:'horde',sergeants:0}");
        assertThat(refusal.ground()).isEqualTo(unknown.ground());
        assertThat(refusal.code()).isEqualTo(unknown.code());
        assertThat(refusal.faults().get(0).pointer()).isEqualTo("/officers");
        assertThat(battle.refusal("red", "{type:'report-loss',unit:'chief',amount:2}")
                        .code())
                .isEqualTo("loss-too-great");
        var entry = battle.send("red", "{type:'report-loss',unit:'chief'}");
        assertThat(entry.get("command")).isEqualTo(json("{type:'report-loss',unit:'chief'}"));
        assertThat(Quoted.each(entry.get("events"), "type")).containsExactly("LossTaken", "UnitDestroyed");
    }

    @Test
    void aBotSendsInItsUnitsWhenThePlayerHasReportedEnough() {
        var battle =
                TestBattle.of(recycling("").replace("name:'Red'", "bot:true")).start();

        battle.send("blue", "{type:'report-loss',unit:'horde',amount:32,officers:2}");

        assertThat(battle.lastEvent("blue", "UnitsArrived").get("units")).hasSize(2);
    }

    @Test
    void aNewUnitPassesOverAnIdThatIsTaken() {
        var battle =
                TestBattle.of(recycling("").replace("'chief'", "'recycled-1'")).start();

        assertThat(pile(lose(lose(battle, 15, 1), 15, 1)).get("ready")).isEqualTo(json("['recycled-2','recycled-3']"));
    }

    @Test
    void aFullRosterLeavesTheRestInThePile() {
        var battle = lose(battle("menPerUnit:1,officersPerUnit:0,"), 5000, 0);

        assertThat(pile(battle).get("ready")).hasSize(998);
        assertThat(pile(battle).get("men").asInt()).isEqualTo(4002);
    }

    @Test
    void theUmpireSetsThePileRightAndAUnitThatHeRemovesIsNotReady() {
        var battle = battle("");

        battle.send(
                "umpire",
                "{type:'amend',reason:'Miscounted.',change:{type:'set-figures',side:'red',men:31,officers:2}}");
        battle.send(
                "umpire",
                "{type:'amend',reason:'Gone.',change:{type:'set-unit',side:'red',unit:'recycled-1',status:'withdrawn'}}");

        assertThat(pile(battle)).isEqualTo(json("{men:1,officers:0,ready:['recycled-2']}"));
        assertThat(battle.refusal("red", ENTER).code()).isEqualTo("too-few-recycled");
    }

    @Test
    void theSidesMustBeTheBattlesOwn() {
        assertThat(TestBattle.refused(setup("'figure-recycling':{sides:['grey']}"))
                        .faults()
                        .get(0)
                        .pointer())
                .isEqualTo("/rules/figure-recycling/sides/0");
        assertThat(TestBattle.refused(setup("'figure-recycling':{sides:['red','red']}"))
                        .detail())
                .contains("named twice");
    }

    private static String withPoints(String traits) {
        return """
                {sides:[{id:'red',units:[{id:'chief',arm:'leader',traits:{points:4}},
                                         {id:'horde',arm:'infantry',strength:50,traits:{points:2,banner:'raven'}}]},
                        {id:'blue',units:[{id:'wall',arm:'infantry',traits:{points:2}}]}],
                 rules:{'figure-recycling':{sides:['red'],traits:%s},'reinforcement-points':{attacker:'red'}}}""".formatted(traits);
    }

    @ParameterizedTest
    @CsvSource({"{},2", "{points:7},7"})
    void aTraitThatAnotherSystemNeedsIsGivenOrCopiedFromALikeUnit(String traits, int points) {
        var battle = TestBattle.of(withPoints(traits)).play();

        var unit = NewUnits.next(battle, battle.sides().get(0), 1).get(0);

        assertThat(unit.traits()).isEqualTo(Map.of("points", new Scalar(points)));
    }

    @Test
    void aTraitThatAnotherSystemCannotReadIsRefusedNamingBoth() {
        assertThat(TestBattle.refused(withPoints("{points:'many'}")).detail())
                .contains("figure-recycling", "reinforcement-points", "'points'");
    }
}
