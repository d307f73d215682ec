package muster.battle.operational;

import static muster.battle.Phase.COMBAT;
import static muster.battle.Phase.MOVEMENT;
import static muster.battle.operational.Maps.along;
import static muster.battle.operational.Maps.at;
import static muster.battle.operational.Maps.hex;
import static muster.battle.operational.Maps.hexOf;
import static muster.battle.operational.Maps.leader;
import static muster.battle.operational.Maps.map;
import static muster.battle.operational.Maps.move;
import static muster.battle.operational.Maps.place;
import static muster.battle.operational.Maps.setup;
import static muster.battle.operational.Maps.unit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import muster.battle.Zone;
import muster.game.Refusal;
import muster.testing.TestBattle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardTest {
    private static final String RED = leader("ney", "I") + "," + unit("line", "infantry", "I");
    private static final String BLUE = leader("mack", "A");

    private static TestBattle inSetup() {
        return TestBattle.of(setup("vedettes:{" + map("impassable:[" + hex(6, 20) + "]") + "}", RED, BLUE));
    }

    private static TestBattle marching() {
        var battle = inSetup();
        battle.send("red", place("line", 5, 16));
        battle.send("blue", place("mack", 5, 12));
        return battle.start().skipTo(1, "red", MOVEMENT);
    }

    private static List<String> pointers(String rules, String red) {
        return TestBattle.refused(setup(rules, red, BLUE)).faults().stream()
                .map(Refusal.Fault::pointer)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {9, 10})
    void aHexHasSixNeighboursWhoseCentresAreOneAway(int col) {
        var hex = new Hex(col, 10);
        var near =
                new HexArea(new Hex(5, 5), new Hex(15, 15)).hexes().stream().filter(other -> hex.distance(other) == 1);

        assertThat(near).containsExactlyInAnyOrderElementsOf(hex.neighbours());
        assertThat(hex.neighbours())
                .allSatisfy(other -> assertThat(Math.hypot(other.east() - hex.east(), other.south() - hex.south()))
                        .isCloseTo(1, within(1e-9)));
    }

    @ParameterizedTest
    @CsvSource({"SOUTH,0101 to 0309", "NORTH,0701 to 0909", "WEST,0101 to 0903", "EAST,0107 to 0909"})
    void aSidesLeftIsAsItFaces(MapEdge home, String left) {
        assertThat(new HexArea(new Hex(1, 1), new Hex(9, 9)).wing(home, Zone.LEFT))
                .hasToString(left);
    }

    @Test
    void aFaultyMapIsRefusedWhereItIsWrong() {
        assertThat(pointers("vedettes:{}", RED)).containsExactly("/rules/vedettes/map");
        assertThat(pointers("vedettes:{" + map("impassable:[" + hex(22, 1) + "]") + "}", RED))
                .containsExactly("/rules/vedettes/map/impassable/0");
        assertThat(pointers("vedettes:{" + map("").replace("row:12", "row:16") + "}", RED))
                .containsExactly("/rules/vedettes/map/sides");
        assertThat(pointers("vedettes:{" + map("").replace("rows:30", "rows:29") + "}", RED))
                .containsExactly("/rules/vedettes/map/sides/red/zone");
        assertThat(pointers("'deployment-cards':{},vedettes:{" + map("").replace("blue:", "green:") + "}", RED))
                .containsExactly("/rules/vedettes/map/sides", "/rules/vedettes/map/sides/green");
    }

    @Test
    void twoSystemsCannotGiveDifferentMaps() {
        var rules = "'hidden-forces':{" + map("") + "},vedettes:{" + map("allowance:3") + "}";

        assertThat(TestBattle.refused(setup(rules, RED, BLUE)).detail()).contains("hidden-forces", "vedettes");
    }

    @Test
    void everyUnitNeedsACorpsAndEveryCorpsALeader() {
        var rules = "vedettes:{" + map("") + "}";

        assertThat(pointers(rules, "{id:'lost',arm:'infantry'}")).containsExactly("/sides/0/units/0/traits/corps");
        assertThat(TestBattle.refused(setup(rules, unit("line", "infantry", "I"), BLUE))
                        .detail())
                .contains("'I'", "leader");
        assertThat(TestBattle.refused(setup(rules, RED.replace("reduced:4", "reduced:6"), BLUE))
                        .detail())
                .contains("weaker");
    }

    @Test
    void aUnitWithNoStrengthGivenStartsOnItsFullFace() {
        var battle = TestBattle.of(setup("vedettes:{" + map("") + "}", RED.replace("strength:6,", ""), BLUE));

        assertThat(battle.unit("red", "red", "line").get("strength").asInt()).isEqualTo(6);
    }

    @Test
    void aCounterSetsUpInAPassableHexOfItsZone() {
        var battle = inSetup();

        assertThat(battle.refusal("red", place("line", 5, 15)).code()).isEqualTo("outside-zone");
        assertThat(battle.refusal("red", place("line", 6, 20)).code()).isEqualTo("impassable");
        assertThat(battle.refusal("red", place("line", 5, 31)).code()).isEqualTo("off-the-map");
        battle.send("red", place("line", 5, 16));
        assertThat(battle.view("blue").toString()).doesNotContain("\"line\"");
        assertThat(hexOf(battle.start(), "blue", "red", "line")).isEqualTo(at(5, 16));
        assertThat(hexOf(battle, "blue", "red", "ney").get("row").asInt()).isBetween(16, 30);
    }

    @Test
    void anIllegalPathIsRefusedWithTheRuleThatItBreaks() {
        var battle = marching();

        assertThat(battle.refusal("red", move("line", hex(5, 14))).code()).isEqualTo("not-adjacent");
        assertThat(battle.refusal("red", move("line", along(5, 15, 12))).code()).isEqualTo("enemy-in-hex");
        assertThat(battle.refusal("red", move("line", along(6, 16, 20))).code()).isEqualTo("impassable");
        assertThat(battle.refusal("red", move("line", along(5, 17, 23))).code()).isEqualTo("path-too-long");
        assertThat(battle.refusal("blue", move("mack", hex(5, 13))).code()).isEqualTo("wrong-phase");
    }

    @Test
    void aCounterHasSixHexesInEachOfItsMovementPhases() {
        var battle = marching();
        battle.send("red", move("line", along(5, 17, 20)));
        battle.send("red", move("line", along(5, 21, 22)));

        assertThat(battle.refusal("red", move("line", hex(5, 23))).code()).isEqualTo("path-too-long");
        battle.skipTo(2, "red", MOVEMENT).send("red", move("line", along(5, 23, 28)));
        assertThat(hexOf(battle, "blue", "red", "line")).isEqualTo(at(5, 28));
    }

    @Test
    void eitherSideRetreatsInACombatPhase() {
        var battle = marching().skipTo(1, "red", COMBAT);

        battle.send("blue", move("mack", along(5, 11, 10)));

        assertThat(battle.lastEvent("red", "CounterMoved").get("kind").asText()).isEqualTo("combat");
    }

    @Test
    void aCounterLeavesTheMapWithItsUnitAndComesBackAtItsOwnEdge() {
        var battle = marching();

        battle.send("red", "{type:'report-loss',unit:'line'}");
        assertThat(hexOf(battle, "blue", "red", "line").isMissingNode()).isTrue();

        battle.send(
                "umpire", "{type:'amend',reason:'A slip',change:{type:'set-unit',side:'red',unit:'line',strength:4}}");
        assertThat(hexOf(battle, "blue", "red", "line")).isEqualTo(at(11, 30));

        battle.send(
                "umpire",
                "{type:'amend',reason:'A slip',change:{type:'set-counter',side:'red',unit:'line',hex:" + hex(5, 16)
                        + "}}");
        assertThat(hexOf(battle, "blue", "red", "line")).isEqualTo(at(5, 16));
    }

    @Test
    void theBoardsCommandsNeedOneOfItsSystems() {
        assertThat(TestBattle.of(setup("", RED, BLUE))
                        .refusal("red", place("line", 5, 16))
                        .code())
                .isEqualTo("system-not-in-use");
    }
}
