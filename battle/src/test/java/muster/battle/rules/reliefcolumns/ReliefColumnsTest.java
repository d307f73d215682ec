package muster.battle.rules.reliefcolumns;

import static muster.battle.Phase.COMMAND;
import static muster.battle.Phase.MOVEMENT;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import muster.battle.operational.Maps;
import muster.game.Seat;
import muster.testing.LoadedDice;
import muster.testing.Quoted;
import muster.testing.RandomPlayer;
import muster.testing.TestBattle;
import muster.testing.Twins;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReliefColumnsTest {
    private static final String ID = "relief-columns";
    private static final List<String> COLUMN_1 = List.of("canadian-militia", "woodsmen");
    private static final List<String> DETACHMENT = List.of("grenadiers", "rangers");
    private static final String AMBUSH = "{type:'intercept-column',column:'column-1',units:['grenadiers','rangers']}";

    /** Column 1 is 14 militia and 9 woodsmen. The British have 12 grenadiers and 9 rangers to send. */
    private static ObjectNode fort(String settings) {
        var setup = TestBattle.bundled(new ReliefColumns(), "relief-of-the-fort");
        setup.withObject("/rules/relief-columns").setAll(Quoted.object(settings));
        return setup;
    }

    private static TestBattle onDay(int day, ObjectNode setup) {
        return day(TestBattle.seeded(setup, 1).start(), day);
    }

    private static TestBattle day(TestBattle battle, int day) {
        return battle.skipTo(day, "british", COMMAND);
    }

    private static TestBattle ambushWonBy(String winner, ObjectNode setup) {
        var battle = onDay(6, setup);
        battle.send("british", AMBUSH);
        battle.send("french", "{type:'report-interception',column:'column-1',winner:'" + winner + "'}");
        return battle;
    }

    private static List<String> states(TestBattle battle, String side, List<String> units) {
        return units.stream()
                .map(id -> battle.unit(side, side, id))
                .map(unit -> unit.get("status").asText() + " " + unit.get("strength"))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"7,woodsmen,9", "21,first-relief-battalion,24"})
    void aColumnLeftAloneArrivesWholeOnItsDay(int day, String unit, int strength) {
        var battle = onDay(day - 1, fort("{}"));
        assertThat(battle.unit("british", "french", unit).isMissingNode()).isTrue();

        day(battle, day);

        assertThat(states(battle, "french", List.of(unit))).containsExactly("on-table " + strength);
        assertThat(Quoted.each(battle.log("british").get(battle.head() - 1).get("events"), "type"))
                .containsSubsequence("ColumnArrived", "UnitsArrived");
    }

    @ParameterizedTest
    @CsvSource({"column-1,6,an ambush in woodland", "column-2,20,a pitched battle in open farmland"})
    void aColumnCanBeInterceptedOnlyOnItsDay(String column, int day, String kind) {
        var intercept = AMBUSH.replace("column-1", column);
        var battle = onDay(day - 1, fort("{}"));

        assertThat(battle.refusal("british", intercept).code()).isEqualTo("wrong-day");
        assertThat(day(battle.fork(), day + 1).refusal("british", intercept).code())
                .isEqualTo("wrong-day");
        day(battle, day).send("british", intercept);

        assertThat(battle.lastEvent("french", "ColumnIntercepted").get("battle").asText())
                .isEqualTo(kind);
    }

    @Test
    void onlyTheBesiegerInterceptsOnceAndBeforeItsUnitsHaveActed() {
        var battle = onDay(6, fort("{}"));

        assertThat(battle.refusal("french", AMBUSH).code()).isEqualTo("not-yours");
        assertThat(battle.refusal("british", AMBUSH.replace("column-1", "column-3"))
                        .code())
                .isEqualTo("no-such-column");
        assertThat(battle.fork()
                        .skipTo(6, "british", MOVEMENT)
                        .refusal("british", AMBUSH)
                        .code())
                .isEqualTo("too-late-to-detach");
        assertThat(battle.fork()
                        .skipTo(6, "french", COMMAND)
                        .refusal("british", AMBUSH)
                        .code())
                .isEqualTo("too-late-to-detach");
        battle.send("british", AMBUSH);

        assertThat(battle.refusal("british", AMBUSH).code()).isEqualTo("already-intercepted");
    }

    @Test
    void theFightShowsTheColumnAndPlayWaitsForItsWinner() {
        var battle = onDay(6, fort("{}"));
        var report = "{type:'report-interception',column:'column-1',winner:'british'}";
        assertThat(battle.refusal("british", report).code()).isEqualTo("no-interception");

        battle.send("british", AMBUSH);

        assertThat(battle.unit("british", "french", "woodsmen").get("strength").asInt())
                .isEqualTo(9);
        assertThat(battle.refusal("british", "{type:'take-back'}").code()).isEqualTo("cannot-take-back");
        assertThat(battle.refusal("british", "{type:'end-phase'}").code()).isEqualTo("answer-awaited");
        assertThat(battle.refusal("british", report.replace("british", "dutch")).code())
                .isEqualTo("no-such-side");
    }

    @Test
    void aWinningDetachmentLosesHalfAndIsAwayForTwoDays() {
        var battle = ambushWonBy("british", fort("{}"));

        assertThat(states(day(battle, 7), "british", DETACHMENT)).containsExactly("off-table 6", "off-table 5");
        assertThat(states(day(battle, 8), "british", DETACHMENT)).containsExactly("on-table 6", "on-table 5");
    }

    @Test
    void aBeatenColumnTurnsBackForGood() {
        var battle = day(ambushWonBy("british", fort("{}")), 19);

        assertThat(states(battle, "french", COLUMN_1)).containsExactly("withdrawn 14", "withdrawn 9");
        assertThat(battle.rules("british", ID).at("/columns/0/progress").asText())
                .isEqualTo("turned-back");
    }

    @Test
    void aClubMayLetABeatenColumnTryAgain() {
        var battle = ambushWonBy("british", fort("{turnsBackForGood:false,regroupDays:3}"));

        assertThat(states(day(battle, 9), "french", COLUMN_1)).containsExactly("off-table 14", "off-table 9");
        assertThat(states(day(battle, 10), "french", COLUMN_1)).containsExactly("on-table 14", "on-table 9");
    }

    @Test
    void aWinningColumnWipesOutTheDetachmentAndHalfOfItArrivesNextDay() {
        var battle = ambushWonBy("french", fort("{}"));

        assertThat(states(battle, "french", COLUMN_1)).containsExactly("off-table 7", "off-table 5");
        assertThat(states(day(battle, 7), "french", COLUMN_1)).containsExactly("on-table 7", "on-table 5");
        assertThat(states(battle, "british", DETACHMENT)).containsExactly("destroyed 0", "destroyed 0");
    }

    @Test
    void aClubMayDelayAWinningColumn() {
        var battle = ambushWonBy("french", fort("{delayDays:1}"));

        assertThat(states(day(battle, 7), "french", COLUMN_1)).containsExactly("off-table 7", "off-table 5");
        assertThat(states(day(battle, 8), "french", COLUMN_1)).containsExactly("on-table 7", "on-table 5");
    }

    @ParameterizedTest
    @CsvSource({"2,3,4", "3,3,4", "4,4,5"})
    void aDelayedStartSkipsNoInterception(int planned, int intercepted, int arrives) {
        var deck = "{cards:[{id:'fog',title:'Fog',kind:'game',points:1,effect:{type:'delay-start',turns:2}}]}";
        var battle = TestBattle.of(Maps.setup(
                "'deployment-cards':{hand:1,decks:{red:" + deck + ",blue:" + deck + "}," + Maps.map("") + "},"
                        + "'relief-columns':{besieger:'red',columns:[{id:'c',units:['b1'],interceptDay:%d,arrivalDay:%d}]}"
                                .formatted(planned, planned + 1),
                Maps.leader("ney", "I") + "," + Maps.unit("r1", "infantry", "I"),
                Maps.leader("mack", "A") + "," + Maps.unit("b1", "infantry", "A")));
        List.of("red", "blue").forEach(side -> battle.send(side, "{type:'play-cards'}"));

        battle.start()
                .skipTo(intercepted, "red", COMMAND)
                .send("red", "{type:'intercept-column',column:'c',units:['r1']}");
        battle.send("red", "{type:'report-interception',column:'c',winner:'blue'}");

        assertThat(battle.lastEvent("blue", "ColumnIntercepted")
                        .get("returnDay")
                        .asInt())
                .isEqualTo(intercepted + 2);
        assertThat(battle.lastEvent("red", "InterceptionFought")
                        .get("arrivalDay")
                        .asInt())
                .isEqualTo(arrives);
        assertThat(Quoted.each(battle.events("red", "ColumnPutOff"), "summary"))
                .isEqualTo(
                        planned < 3
                                ? List.of(
                                        "The late start held up c: it can be intercepted on day 3, and is due on day 4.")
                                : List.of());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'scheduled-entry':{schedules:{red:{entries:[{id:'e',units:['r2'],turn:2,where:'the road'}]}}}",
                "'late-wards':{wards:[{id:'van',side:'red',units:['r1']},{id:'rear',side:'red',units:['r2'],delay:1},{id:'host',side:'blue',units:['b1']}]}"
            })
    void noOtherSystemBringsBackADetachedUnit(String other) {
        var battle = TestBattle.of(Maps.setup(
                        "'relief-columns':{besieger:'red',detachedDays:9,columns:[{id:'c',units:['b2'],interceptDay:1,arrivalDay:2}]},"
                                + other,
                        TestBattle.units("r", 2, "arm:'infantry',strength:8"),
                        TestBattle.units("b", 2, "arm:'infantry',strength:8")))
                .start();
        battle.send(
                "umpire",
                "{type:'amend',reason:'Early',change:{type:'set-unit',side:'red',unit:'r2',status:'on-table'}}");
        battle.send("red", "{type:'intercept-column',column:'c',units:['r2']}");
        battle.send("red", "{type:'report-interception',column:'c',winner:'red'}");

        while (battle.play().turn() < 10) {
            assertThat(states(battle, "red", List.of("r2"))).containsExactly("off-table 4");
            battle.endPhase();
        }
        assertThat(states(battle, "red", List.of("r2"))).containsExactly("on-table 4");
    }

    @ParameterizedTest
    @CsvSource({"1,1,true,0,1", "3,5,true,2,2", "1,4,true,1,2", "1,4,false,0,2", "3,5,false,2,2"})
    void halvesAreOfTheWholeStrengthAndSpreadOverTheUnits(
            int militia, int woodsmen, boolean down, int militiaLeft, int woodsmenLeft) {
        var setup = fort("{roundLossesDown:" + down + "}");
        ((ObjectNode) Quoted.byId(setup.at("/sides/1/units"), "canadian-militia")).put("strength", militia);
        ((ObjectNode) Quoted.byId(setup.at("/sides/1/units"), "woodsmen")).put("strength", woodsmen);

        var battle = ambushWonBy("french", setup);

        assertThat(COLUMN_1)
                .map(id -> battle.unit("french", "french", id).get("strength").asInt())
                .containsExactly(militiaLeft, woodsmenLeft);
    }

    @Test
    void aBotBesiegerInterceptsAndThePlayerReportsTheWinner() {
        var setup = fort("{}");
        setup.withObject("/sides/0").put("bot", true);

        var battle = onDay(6, setup);

        assertThat(battle.events("french", "InterceptionFought")).isEmpty();
        assertThat(battle.view("french").at("/questions/0/side").asText()).isEqualTo("french");
    }

    @Test
    void aDetachedReserveUnitIsNotInReserveAgain() {
        var setup = fort("{}");
        setup.withObject("/rules").set("reserves-check", Quoted.json("{defender:'british',reserves:['rangers']}"));
        var battle = onDay(5, setup);
        battle.rolls(5);
        battle.send("british", "{type:'check-reserves'}");
        battle.send("british", "{type:'pick-reserve',unit:'rangers'}");

        day(battle, 6).send("british", AMBUSH);

        assertThat(battle.refusal("british", "{type:'check-reserves'}").code()).isEqualTo("no-reserves");
    }

    @Test
    void faultySettingsAreNamed() {
        var setup = fort(
                "{columns:[{id:'a',units:['woodsmen'],interceptDay:3,arrivalDay:3},{id:'a',units:['woodsmen','rangers'],interceptDay:3,arrivalDay:4}]}");

        assertThat(TestBattle.refused(setup.toString()).faults())
                .map(fault -> fault.pointer().replace("/rules/relief-columns/columns", ""))
                .containsOnly("/0/arrivalDay", "/1/id", "/1/units/0", "/1/units/1");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void theBesiegerCannotTellWhichUnitsAreInWhichColumn(int seed) {
        var swapped = fort("{}");
        swapped.withArray("/rules/relief-columns/columns/0/units").remove(1);
        swapped.withArray("/rules/relief-columns/columns/1/units").add("woodsmen");
        var one = TestBattle.of(TestBattle.CLERK, fort("{}"), new LoadedDice(seed, true))
                .start();
        var other = TestBattle.of(TestBattle.CLERK, swapped, new LoadedDice(seed, true))
                .start();

        assertThat(new Twins(one, other, new Seat("french"), new RandomPlayer(seed)).play(80))
                .isGreaterThan(5);
    }
}
