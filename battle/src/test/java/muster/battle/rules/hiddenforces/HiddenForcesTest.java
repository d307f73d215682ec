package muster.battle.rules.hiddenforces;

import static muster.battle.Phase.COMMAND;
import static muster.battle.Phase.MOVEMENT;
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
import static muster.battle.operational.Maps.unit;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.battle.Arm;
import muster.battle.operational.Corps;
import muster.battle.operational.CorpsId;
import muster.battle.operational.MapBoard;
import muster.game.Seat;
import muster.testing.LoadedDice;
import muster.testing.Quoted;
import muster.testing.RandomPlayer;
import muster.testing.TestBattle;
import muster.testing.Twins;
import muster.wire.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HiddenForcesTest {
    private static final String THIRTEEN = leader("ney", "I") + ","
            + TestBattle.units("r", 13, "arm:'infantry',strength:6,traits:{corps:'I',full:6,reduced:4}");
    private static final String PICKET =
            leader("mack", "A") + "," + unit("uhlans", "cavalry", "A") + "," + unit("foot", "infantry", "A");

    private static TestBattle inSetup(String settings, String map, String red) {
        var battle =
                TestBattle.of(setup("'hidden-forces':{" + settings + map("allowance:20" + map) + "}", red, PICKET));
        battle.send("blue", place("mack", 20, 1));
        return battle;
    }

    /** Ney starts in that column and row, and the uhlans stand in its row 12. */
    private static TestBattle facing(String settings, String map, int col, int row) {
        var battle = inSetup(settings, map, THIRTEEN);
        battle.send("red", place("ney", col, row));
        battle.send("blue", place("uhlans", col, 12));
        return battle.start().skipTo(1, "red", MOVEMENT);
    }

    /** Ney has marched north from that row, and met the uhlans from row 13. */
    private static TestBattle met(String map, int col, int row) {
        var battle = facing("", map, col, row);
        battle.send("red", move("ney", along(col, row - 1, 13)));
        return battle;
    }

    private static List<JsonNode> listedFan(TestBattle battle) {
        return battle.actions("red", "deploy-formation")
                .get(0)
                .at("/schema/properties/fan/additionalProperties/oneOf")
                .findValues("const");
    }

    private static String deploy(int units, String hex) {
        return IntStream.rangeClosed(1, units)
                .mapToObj(i -> "r" + i + ":" + hex)
                .collect(Collectors.joining(",", "{type:'deploy-formation',leader:'ney',fan:{", "}}"));
    }

    @Test
    void onlyLeadersCavalryAndVedettesArePlacedAtFirst() {
        var battle = inSetup("", "", THIRTEEN);

        assertThat(battle.refusal("blue", place("foot", 5, 5)).code()).isEqualTo("behind-its-leader");
        var flags = army(battle.start(), "red", "blue").get("counters");
        assertThat(flags)
                .hasSize(2)
                .allSatisfy(flag -> assertThat(flag.fieldNames()).toIterable().containsExactly("hex", "flag"));
        assertThat(battle.view("red").at("/sides/1/units")).isEmpty();
    }

    @Test
    void aFlagsNumberAndPlaceInTheListTellNothing() {
        int leaderFirst = 0;
        var numbers = new HashSet<String>();
        for (int seed = 0; seed < 200; seed++) {
            var battle = TestBattle.seeded(
                    Quoted.object(setup("'hidden-forces':{" + map("") + "}", leader("ney", "I"), PICKET)), seed);
            battle.send("blue", place("mack", 5, 5));
            battle.send("blue", place("uhlans", 5, 5));
            var flags = MapBoard.of(battle.start().play(), new Seat("blue")).counters();
            leaderFirst += flags.get(0).unit().value().equals("mack") ? 1 : 0;
            numbers.add(flags.get(0).flag().value());
        }

        assertThat(leaderFirst).isBetween(75, 125);
        assertThat(numbers).hasSizeGreaterThan(195).allMatch(number -> number.length() == 6);
    }

    /** A leader, a cavalry unit and a vedette, in these three columns. */
    private static TestBattle withFlagsIn(int... cols) {
        var rules = "vedettes:{},'hidden-forces':{" + map("") + "}";
        var battle =
                TestBattle.of(TestBattle.CLERK, Quoted.object(setup(rules, THIRTEEN, PICKET)), new LoadedDice(7, true));
        var vedette = battle.send("blue", "{type:'detach-vedettes',unit:'foot',strengths:[2]}")
                .findValue("vedettes")
                .get(0)
                .asText();
        battle.send("blue", place("mack", cols[0], 2));
        battle.send("blue", place("uhlans", cols[1], 2));
        battle.send("blue", place(vedette, cols[2], 2));
        return battle.start().skipTo(1, "blue", MOVEMENT);
    }

    private static List<Object> allThatRedCanRead(TestBattle battle) {
        var flag = army(battle, "red", "blue").at("/counters/0");
        battle.send(
                "blue",
                "{type:'move-counter',flag:" + flag.get("flag") + ",path:["
                        + hex(flag.at("/hex/col").asInt(), 3) + "]}");
        var log = Json.array().addAll(battle.log("red"));
        log.forEach(entry -> ((ObjectNode) entry).remove("hash"));
        var probes = Stream.of(
                move("mack", hex(1, 1)),
                "{type:'move-counter',flag:" + flag.get("flag") + ",path:[" + hex(1, 1) + "]}",
                "{type:'report-corps',corps:'A'}",
                "{type:'deploy-formation',leader:'mack',fan:{}}");
        battle.skipTo(2, "red", MOVEMENT);
        return List.of(
                log,
                battle.view("red"),
                battle.view("spectator"),
                probes.map(probe -> battle.refusal("red", probe).detail()).toList());
    }

    @ParameterizedTest
    @CsvSource({"3,15,9", "9,3,15", "9,15,3", "15,3,9", "15,9,3"})
    void untilContactNothingTellsALeaderFromCavalryOrAVedette(int leader, int cavalry, int vedette) {
        assertThat(allThatRedCanRead(withFlagsIn(leader, cavalry, vedette)))
                .isEqualTo(allThatRedCanRead(withFlagsIn(3, 9, 15)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theCorpsBehindAFlagStaysSecretInRandomPlay(int seed) {
        var twins = Stream.of(THIRTEEN, leader("ney", "I") + "," + unit("r1", "artillery", "I"))
                .map(red -> Quoted.object(setup("'hidden-forces':{" + map("") + "}", red, PICKET)))
                .map(json -> TestBattle.of(TestBattle.CLERK, json, new LoadedDice(seed, true))
                        .start())
                .toList();

        assertThat(new Twins(twins.get(0), twins.get(1), new Seat("red"), new RandomPlayer(seed)).play(60))
                .isPositive();
    }

    @Test
    void aFlagTwoHexesAwayStaysHidden() {
        var battle = facing("", "", 11, 16);

        battle.send("red", move("ney", along(11, 15, 14)));

        assertThat(battle.events("blue", "ForceRevealed")).isEmpty();
        assertThat(battle.refusal("red", deploy(1, hex(11, 15))).code()).isEqualTo("still-hidden");
        assertThat(army(battle, "red", "red").at("/counters/0/path"))
                .containsExactly(at(11, 16), at(11, 15), at(11, 14));
    }

    @Test
    void contactStopsTheMoveRevealsBothAndMakesPlayWait() {
        var battle = facing("", "", 11, 16);

        battle.send("red", move("ney", along(11, 15, 10)));

        assertThat(hexOf(battle, "blue", "red", "ney")).isEqualTo(at(11, 13));
        assertThat(Quoted.each(battle.events("spectator", "ForceRevealed"), "unit"))
                .containsExactly("ney", "uhlans");
        assertThat(battle.refusal("red", "{type:'end-phase'}").detail())
                .isEqualTo("Red must first place the corps of ney.");
        sendExample(battle, "red", "deploy-formation");
        assertThat(battle.refusal("red", move("ney", hex(11, 14))).code()).isEqualTo("path-too-long");
        battle.endPhase();
    }

    @Test
    void aClubMayLetCountersMarchPastTheEnemy() {
        var battle = facing("contactStops:false,", "", 11, 16);

        battle.send("red", move("ney", along(12, 15, 8)));

        assertThat(hexOf(battle, "blue", "red", "ney")).isEqualTo(at(12, 8));
        assertThat(battle.events("blue", "ForceRevealed")).hasSize(2);
    }

    @Test
    void aCorpsOfThirteenPutsTenInTheFanAndThreeInColumnOnItsLeadersPath() {
        var battle = met("", 11, 25);

        assertThat(listedFan(battle)).hasSize(46);
        sendExample(battle, "red", "deploy-formation");

        var deployed = battle.lastEvent("blue", "FormationDeployed");
        assertThat(deployed.get("fan")).hasSize(10);
        assertThat(deployed.get("column")).containsExactly(at(11, 20), at(11, 21), at(11, 22));
        assertThat(battle.view("blue").at("/sides/0/units")).hasSize(14);
    }

    @Test
    void theColumnBendsWithThePathInTheOrderThatItsOwnerGives() {
        var battle = facing("", "", 11, 20);
        battle.send("red", move("ney", hex(12, 20) + "," + hex(13, 20) + "," + hex(12, 19) + "," + along(11, 19, 13)));

        battle.send("red", deploy(10, hex(11, 14)).replace("fan:", "column:['r13'],fan:"));

        assertThat(battle.lastEvent("blue", "FormationDeployed").get("column"))
                .isEqualTo(Quoted.json("{r13:" + hex(12, 19) + ",r11:" + hex(13, 20) + ",r12:" + hex(12, 20) + "}"));
    }

    @Test
    void theFanIsFilledBeforeAnyUnitGoesInColumn() {
        var battle = met("", 11, 25);
        var three = inSetup(
                "", "", leader("ney", "I") + "," + TestBattle.units("r", 3, "arm:'infantry',traits:{corps:'I'}"));
        three.send("red", place("ney", 11, 16));
        three.send("blue", place("uhlans", 11, 12));
        three.start().skipTo(1, "red", MOVEMENT).send("red", move("ney", along(11, 15, 13)));

        assertThat(battle.refusal("red", deploy(9, hex(11, 14))).detail()).contains("put 10 in the fan, not 9");
        assertThat(three.refusal("red", deploy(0, "")).code()).isEqualTo("fan-not-filled");
        assertThat(three.send("red", deploy(3, hex(16, 15))).findValue("column"))
                .isEmpty();
    }

    @Test
    void afterATurnTheColumnStandsBehindTheFanAndNotBesideIt() {
        var battle = inSetup("", "", THIRTEEN);
        battle.send("red", place("ney", 11, 28));
        battle.send("blue", place("uhlans", 13, 12));
        battle.start().skipTo(1, "red", MOVEMENT).send("red", move("ney", along(11, 27, 13) + "," + hex(12, 12)));

        sendExample(battle, "red", "deploy-formation");

        // The fan trails south-west, so each hex of the road to the south is half a hex further back: 1124 is the first
        // past 6.
        assertThat(battle.lastEvent("blue", "FormationDeployed").get("column"))
                .containsExactly(at(11, 24), at(11, 25), at(11, 26));
    }

    @Test
    void whereThePathRunsOutTheRestEnterByItInTheNextTurns() {
        var battle = met("", 11, 19);
        battle.send("red", deploy(10, hex(11, 14)));

        assertThat(battle.view("blue").toString()).doesNotContain("\"r11\"");
        battle.skipTo(2, "red", COMMAND);
        assertThat(hexOf(battle, "blue", "red", "r12")).isEqualTo(at(11, 19));
        assertThat(battle.unit("red", "red", "r13").get("status").asText()).isEqualTo("off-table");
        assertThat(hexOf(battle.skipTo(3, "red", COMMAND), "blue", "red", "r13"))
                .isEqualTo(at(11, 19));
    }

    @Test
    void anIllegalPlacementIsRefusedWithTheRuleThatItBreaks() {
        var battle = met(",impassable:[" + hex(12, 15) + "]", 11, 25);

        assertThat(listedFan(battle)).hasSize(45).doesNotContain(at(12, 15));
        assertThat(battle.refusal("red", deploy(11, hex(11, 14))).code()).isEqualTo("fan-full");
        assertThat(battle.refusal("red", deploy(1, hex(11, 20))).code()).isEqualTo("outside-fan");
        assertThat(battle.refusal("red", deploy(1, hex(11, 13))).code()).isEqualTo("outside-fan");
        assertThat(battle.refusal("red", deploy(1, hex(12, 15))).code()).isEqualTo("impassable");
        assertThat(battle.refusal("red", deploy(14, hex(11, 14))).code()).isEqualTo("not-in-corps");
        battle.send("red", deploy(10, hex(11, 19)));
    }

    @Test
    void theMapsEdgeCutsTheFan() {
        assertThat(listedFan(met("", 1, 25)))
                .hasSize(26)
                .allMatch(hex -> hex.get("col").asInt() >= 1);

        var battle = met("", 21, 25);
        assertThat(battle.refusal("red", deploy(1, hex(22, 15))).code()).isEqualTo("off-the-map");
    }

    @Test
    void theEnemyKeepsItsHexAndAUnitPlacedNextToItRevealsIt() {
        var battle = facing("", "", 11, 25);
        battle.send(
                "umpire",
                "{type:'amend',reason:'Test',change:{type:'set-counter',side:'blue',unit:'mack',hex:" + hex(14, 15)
                        + "}}");
        battle.send("red", move("ney", along(11, 24, 13)));

        assertThat(battle.refusal("red", deploy(1, hex(14, 15))).code()).isEqualTo("enemy-in-hex");
        battle.send("red", deploy(10, hex(13, 15)));

        assertThat(battle.view("red").at("/questions/0/what").asText()).isEqualTo("place the corps of mack");
    }

    @Test
    void aLeaderWithHisBackToTheEdgeHasNoFan() {
        var battle = facing("", "", 10, 30);
        battle.send(
                "umpire",
                "{type:'amend',reason:'Test',change:{type:'set-counter',side:'blue',unit:'uhlans',hex:" + hex(10, 29)
                        + "}}");

        assertThat(listedFan(battle)).isEmpty();
        sendExample(battle, "red", "deploy-formation");

        assertThat(army(battle, "red", "red").get("waiting")).hasSize(7);
    }

    @Test
    void theCorpsOfALeaderWhoIsLostUnseenEntersNextTurn() {
        var battle = facing("", "", 11, 25);

        battle.send("red", "{type:'report-loss',unit:'ney'}");

        assertThat(army(battle, "blue", "red").get("counters")).isEmpty();
        assertThat(army(battle.skipTo(2, "red", COMMAND), "blue", "red").get("counters"))
                .hasSize(13);
    }

    @Test
    void aBotMarchesItsFlagsAndPlacesItsCorps() {
        var battle = TestBattle.of(setup("'hidden-forces':{" + map("") + "}", leader("ney", "I"), PICKET)
                .replace("name:'Blue'", "bot:true"));

        battle.start().skipTo(12, "red", COMMAND);

        assertThat(battle.events("red", "FormationDeployed")).hasSize(1);
    }

    @Test
    void theBundledScenarioUsesAllThreeSystemsAndHasACorpsOfMoreThanTen() {
        var battle = TestBattle.seeded(TestBattle.bundled(new HiddenForces(), "weissach"), 1)
                .play();

        assertThat(battle.settings().byId()).containsOnlyKeys("deployment-cards", "hidden-forces", "vedettes");
        assertThat(battle.sides()).allMatch(side -> Corps.among(side.units()).size() >= 3);
        assertThat(Corps.members(battle.sides().get(0).units(), new CorpsId("I")))
                .filteredOn(unit -> unit.arm() == Arm.INFANTRY || unit.arm() == Arm.ARTILLERY)
                .hasSize(13);
    }
}
