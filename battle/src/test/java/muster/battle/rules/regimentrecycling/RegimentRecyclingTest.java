package muster.battle.rules.regimentrecycling;

import static muster.battle.Phase.COMMAND;
import static muster.battle.Phase.MOVEMENT;
import static muster.testing.Quoted.json;
import static muster.testing.TestBattle.units;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.game.Seat;
import muster.testing.LoadedDice;
import muster.testing.Quoted;
import muster.testing.RandomPlayer;
import muster.testing.TestBattle;
import muster.testing.Twins;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegimentRecyclingTest {
    private static final String ENTER = "{type:'enter-regiment'}";

    private static String setup(String terms, String settings) {
        return """
                {%s sides:[{id:'red',name:'Red',units:[{id:'first',arm:'infantry',strength:40},{id:'other',arm:'infantry',strength:9},
                                                      {id:'loose',arm:'infantry',strength:9},%s]},
                           {id:'blue',units:[{id:'first',arm:'infantry',strength:9}]}],
                 rules:{'regiment-recycling':{%s commands:{red:[
                   {id:'east',firstDivision:['first'],secondDivision:['r1','r2']},
                   {id:'west',firstDivision:['other'],secondDivision:['r3'],confusion:[{from:1,to:6,where:'the pass'}]}]}}}}""".formatted(terms, units("r", 3, "arm:'infantry',strength:9"), settings);
    }

    private static TestBattle moving(String setup) {
        return TestBattle.of(setup).start().skipTo(1, "red", MOVEMENT);
    }

    private static TestBattle battle() {
        return moving(setup("", ""));
    }

    private static TestBattle lose(TestBattle battle, String unit, int stands) {
        battle.send("red", "{type:'report-loss',unit:'" + unit + "',amount:" + stands + "}");
        return battle;
    }

    private static JsonNode east(TestBattle battle) {
        return battle.rules("red", "regiment-recycling").at("/commands/0");
    }

    private static void amend(TestBattle battle, String change) {
        battle.send("umpire", "{type:'amend',reason:'Miscounted.',change:{side:'red'," + change + "}}");
    }

    @Test
    void onlyTheFirstDivisionStartsOnTheTableAndTheEnemyKnowsNoOther() {
        var battle = lose(battle(), "first", 9);

        assertThat(Quoted.each(battle.view("blue").at("/sides/0/units"), "id"))
                .containsExactly("first", "other", "loose");
        assertThat(battle.rules("blue", "regiment-recycling").get("commands")).isEmpty();
        assertThat(battle.events("blue", "RegimentFilled")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"8,0,8", "9,1,0", "11,1,2", "17,1,8", "18,2,0", "40,2,22"})
    void casualtiesFillRegimentsOfNineAndTheSurplusCarriesOn(int lost, int filled, int surplus) {
        var battle = lose(battle(), "first", lost);

        assertThat(battle.events("red", "RegimentFilled")).hasSize(filled);
        assertThat(east(battle).get("casualties").asInt()).isEqualTo(surplus);
        assertThat(battle.actions("red", "enter-regiment")).hasSize(Math.min(1, filled));
    }

    @Test
    void aClubMayDiscardTheSurplus() {
        var setup = setup("", "carryOver:false,");

        assertThat(east(lose(moving(setup), "first", 11)).get("needs").asInt()).isEqualTo(9);
        assertThat(east(lose(moving(setup), "first", 19)).get("ready")).hasSize(2);
    }

    @Test
    void eachCommandCountsOnlyItsOwn() {
        var battle = lose(lose(lose(battle(), "first", 8), "other", 8), "loose", 9);
        battle.send("blue", "{type:'report-loss',unit:'first'}");

        assertThat(battle.refusal("red", ENTER).code()).isEqualTo("regiment-not-filled");
        lose(battle, "other", 1).send("red", ENTER);
        assertThat(battle.lastEvent("blue", "UnitsArrived").get("summary").asText())
                .isEqualTo("Red brought on r3 (the pass).");
    }

    @Test
    void theSecondDivisionsOwnCasualtiesCountToo() {
        var battle = lose(battle(), "first", 11);
        battle.send("red", ENTER);

        assertThat(east(lose(battle, "r1", 7)).get("ready")).isEqualTo(json("['r2']"));
    }

    @ParameterizedTest
    @CsvSource({"1,left", "2,left", "3,centre", "4,centre", "5,right", "6,right"})
    void commandConfusionPicksTheZoneWithEitherDice(int face, String zone) {
        var server = lose(battle(), "first", 9);
        var table = lose(moving(setup("dice:'table',", "")), "first", 9);

        server.rolls(face);
        server.send("red", ENTER);
        assertThat(table.refusal("red", ENTER).code()).isEqualTo("dice-needed");
        table.send("red", "{type:'enter-regiment',dice:[" + face + "]}");

        assertThat(List.of(server, table))
                .allSatisfy(battle -> assertThat(
                                battle.unit("blue", "red", "r1").get("zone").asText())
                        .isEqualTo(zone));
    }

    @Test
    void eachZoneGetsAThird() {
        var setup = Quoted.object(setup("", ""));

        var zones = IntStream.range(0, 240)
                .mapToObj(seed -> {
                    var battle = lose(TestBattle.seeded(setup, seed).start().endPhase(), "first", 9);
                    return battle.send("red", ENTER).at("/events/1/zone").asText();
                })
                .collect(Collectors.groupingBy(zone -> zone, Collectors.counting()));

        assertThat(zones.values())
                .hasSize(3)
                .allSatisfy(count -> assertThat(count).isBetween(58L, 102L));
    }

    @Test
    void aRegimentEntersOnceAndOnlyInItsMovementPhase() {
        var battle = lose(battle(), "first", 9);

        assertThat(battle.refusal("red", "{type:'enter-regiment',unit:'r2'}").code())
                .isEqualTo("regiment-not-filled");
        assertThat(battle.skipTo(2, "red", COMMAND).refusal("red", ENTER).code())
                .isEqualTo("wrong-phase");
        battle.endPhase().send("red", ENTER);
        assertThat(battle.refusal("red", ENTER).code()).isEqualTo("regiment-not-filled");
    }

    @Test
    void aBotBringsOnWhatIsFilled() {
        var battle = moving(setup("", "").replace("name:'Red'", "bot:true"));

        battle.send("blue", "{type:'report-loss',side:'red',unit:'first',amount:18}");

        assertThat(battle.events("blue", "UnitsArrived")).hasSize(2);
    }

    @Test
    void anAmendedRegimentIsPassedOverOrFilledAtItsNewStrength() {
        var battle = lose(battle(), "first", 8);

        amend(battle, "type:'set-unit',unit:'r1',status:'withdrawn'");
        assertThat(east(battle).get("next").asText()).isEqualTo("r2");
        amend(battle, "type:'set-unit',unit:'r2',strength:6");
        assertThat(battle.lastEvent("red", "RegimentFilled").get("surplus").asInt())
                .isEqualTo(2);
    }

    @Test
    void theUmpireSetsTheCasualtiesRight() {
        var battle = battle();

        amend(battle, "type:'set-casualties',command:'east',stands:11");

        assertThat(east(battle).get("ready")).isEqualTo(json("['r1']"));
        assertThat(east(battle).get("needs").asInt()).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ['r3']       | ['r1']       | /commands/red/1/secondDivision/0
            ['other']    | ['nobody']   | /commands/red/1/firstDivision/0
            id:'west'    | id:'east'    | /commands/red/1/id
            to:6         | to:5         | /commands/red/1/confusion
            {red:        | {grey:       | /commands/grey
            """)
    void aFaultyCommandIsPointedOut(String sound, String faulty, String pointer) {
        assertThat(TestBattle.refused(setup("", "").replace(sound, faulty))
                        .faults()
                        .get(0)
                        .pointer())
                .isEqualTo("/rules/regiment-recycling" + pointer);
    }

    @Test
    void twoOrdersOfFillingLookAlikeUntilARegimentEnters() {
        var twins = Stream.of("['r1','r2']", "['r2','r1']")
                .map(order -> Quoted.object(setup("", "").replace("['r1','r2']", order)))
                .map(setup -> TestBattle.of(TestBattle.CLERK, setup, new LoadedDice(1, true))
                        .start())
                .toList();

        assertThat(new Twins(twins.get(0), twins.get(1), new Seat("red"), new RandomPlayer(1)).play(80))
                .isGreaterThan(5);
    }

    @Test
    void atChosinRegimentsRecycleWhileDrysdaleKeepsToTheCalendar() {
        var battle = TestBattle.seeded(TestBattle.bundled(new RegimentRecycling(), "chosin"), 1)
                .start();
        battle.send("chinese", "{type:'report-loss',unit:'r172',amount:8}");
        battle.send("chinese", "{type:'report-loss',unit:'r173',amount:3}");
        battle.endPhase().rolls(5);
        battle.send("chinese", ENTER);
        assertThat(battle.lastEvent("un", "UnitsArrived").get("summary").asText())
                .isEqualTo("Chinese brought on 175th Regiment (East Hill).");

        var delayed = battle.fork();
        delayed.send("umpire", "{type:'reschedule',entry:'drysdale',turn:'2 Dec day',reason:'Ambushed on the road.'}");

        assertThat(battle.skipTo(8, "un", COMMAND).events("un", "EntryMade")).isEmpty();
        assertThat(battle.endPhase().view("un").get("turnName").asText()).isEqualTo("1 Dec day");
        assertThat(battle.unit("chinese", "un", "commando-41").get("status").asText())
                .isEqualTo("on-table");
        assertThat(delayed.skipTo(10, "un", MOVEMENT)
                        .lastEvent("un", "EntryMade")
                        .get("turn")
                        .asInt())
                .isEqualTo(10);
    }
}
