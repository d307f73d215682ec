package muster.battle.rules.latewards;

import static muster.battle.Phase.COMBAT;
import static muster.battle.Phase.COMMAND;
import static muster.battle.Phase.MOVEMENT;
import static muster.testing.Quoted.json;
import static muster.testing.TestBattle.units;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import muster.game.Seat;
import muster.testing.LoadedDice;
import muster.testing.Odds;
import muster.testing.Quoted;
import muster.testing.RandomPlayer;
import muster.testing.TestBattle;
import muster.testing.Twins;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LateWardsTest {
    private static final String ID = "late-wards";

    /** The cup lists red's van, then red's rear and its Lethargy when they are due, then blue's host. */
    private static String setup(int delay, String settings) {
        return """
                {sides:[{id:'red',units:[%s]},{id:'blue',units:[{id:'b1',arm:'infantry'}]}],
                 rules:{'late-wards':{wards:[{id:'van',side:'red',units:['r1']},
                                             {id:'rear',side:'red',units:['r2','r3'],delay:%d},
                                             {id:'host',side:'blue',units:['b1']}]%s}}}""".formatted(units("r", 3, "arm:'infantry'"), delay, settings);
    }

    private static TestBattle toTurn(TestBattle battle, int turn) {
        while (battle.play().turn() < turn) {
            battle.endPhase();
        }
        return battle;
    }

    /** The rear is a turn late, and these are the draws from turn 2 on. */
    private static TestBattle onTurnTwo(String settings, int... draws) {
        var battle = TestBattle.of(setup(1, settings), 1).start();
        battle.rolls(draws);
        return toTurn(battle, 2);
    }

    private static TestBattle arriving() {
        return onTurnTwo("", 2, 1).skipTo(2, "red", MOVEMENT);
    }

    private static List<String> chits(JsonNode chits) {
        return chits.valueStream()
                .map(chit ->
                        chit.path("ward").asText("-") + " " + chit.get("kind").asText())
                .toList();
    }

    private static List<String> lastCup(TestBattle battle) {
        return chits(battle.lastEvent("blue", "CupFilled").get("chits"));
    }

    private static String march(String pace, double nearest) {
        return "{type:'report-ward-march',pace:'" + pace + "',nearestEnemy:" + nearest + "}";
    }

    @Test
    void wardsActInTheOrderThatTheirChitsComeOut() {
        var battle = toTurn(TestBattle.of(setup(0, ""), 3, 2).start(), 2);

        assertThat(Quoted.each(battle.events("blue", "ChitDrawn"), "ward")).startsWith("host", "rear", "van");
        assertThat(battle.events("blue", "PhaseStarted").stream()
                        .filter(event -> event.get("turn").asInt() == 1
                                && event.get("phase").asText().equals("command"))
                        .map(event -> event.get("side").asText()))
                .containsExactly("blue", "red", "red");
    }

    @Test
    void chitsComeFromTheSeedEvenWithTableDice() {
        var battle = TestBattle.seeded(Quoted.object(setup(1, "")).put("dice", "table"), 1)
                .start();

        assertThat(toTurn(battle, 3).events("blue", "ChitDrawn")).hasSizeGreaterThan(5);
    }

    @Test
    void aLateWardsChitIsKeptOutForItsDelayAndThenGoesInWithLethargy() {
        var battle = toTurn(TestBattle.of(setup(2, "")).start(), 2);

        assertThat(lastCup(battle)).containsExactly("van ward", "host ward");
        assertThat(battle.view("blue").toString() + battle.log("blue")).doesNotContain("rear", "\"r2\"");
        assertThat(lastCup(toTurn(battle, 3)))
                .containsExactly("van ward", "rear late-ward", "rear lethargy", "host ward");
    }

    @Test
    void lethargyFirstDelaysTheWardAndBothChitsGoInAgain() {
        var battle = onTurnTwo("", 3, 1);

        assertThat(battle.events("blue", "WardDelayed")).hasSize(1);
        assertThat(chits(battle.rules("blue", ID).get("cup"))).containsExactly("host ward");
        assertThat(battle.unit("red", "red", "r2").get("status").asText()).isEqualTo("off-table");
        assertThat(lastCup(toTurn(battle, 3))).contains("rear late-ward", "rear lethargy");
    }

    @Test
    void aClubMayLetLethargyStrikeOnlyOnce() {
        assertThat(lastCup(toTurn(onTurnTwo(",lethargyReturns:false", 3), 3)))
                .containsExactly("van ward", "rear late-ward", "host ward");
    }

    @Test
    void itsOwnChitFirstBringsTheWardOnUnderThreeLimits() {
        var battle = arriving();

        assertThat(battle.lastEvent("blue", "UnitsArrived").get("units")).isEqualTo(json("['r2','r3']"));
        assertThat(battle.rules("blue", ID).get("limits"))
                .isEqualTo(json("{pace:'quick-gait',keepAway:18,quickAttack:false}"));
        assertThat(chits(battle.rules("blue", ID).get("cup"))).containsExactly("van ward", "host ward");
        assertThat(lastCup(toTurn(battle, 3))).containsExactly("van ward", "rear ward", "host ward");
    }

    @Test
    void itMarchesOnAtQuickGaitAndKeepsMoreThanEighteenInchesAway() {
        var battle = arriving();

        assertThat(battle.refusal("red", march("faster", 18)).code()).isEqualTo("wrong-pace");
        assertThat(battle.refusal("red", march("slower", 18)).code()).isEqualTo("wrong-pace");
        assertThat(battle.refusal("red", march("quick-gait", 18)).detail())
                .contains("doesn't come within 18\"", "18\" is within that");
        assertThat(battle.refusal("red", "{type:'report-ward-march',pace:'quick-gait'}")
                        .code())
                .isEqualTo("distance-needed");
        battle.send("red", march("quick-gait", 18.5));

        assertThat(battle.refusal("red", march("quick-gait", 18)).code()).isEqualTo("already-marched");
    }

    @Test
    void withNoEnemyInSightThereIsNoDistanceToGive() {
        var battle = arriving();
        battle.send("blue", "{type:'report-loss',unit:'b1'}");

        battle.send("red", "{type:'report-ward-march',pace:'quick-gait'}");

        assertThat(battle.events("blue", "WardMarched")).hasSize(1);
    }

    @Test
    void noQuickAttackMayFollowButAnotherMay() {
        var battle = arriving().endPhase();

        assertThat(battle.refusal("red", "{type:'report-ward-attack',quick:true}")
                        .code())
                .isEqualTo("no-quick-attack");
        battle.send("red", "{type:'report-ward-attack',quick:false}");
    }

    @Test
    void theLimitsEndWithThatGo() {
        var battle = arriving();
        battle.rolls(2);

        toTurn(battle, 3).skipTo(3, "red", MOVEMENT).send("red", march("faster", 1));
        battle.skipTo(3, "red", COMBAT).send("red", "{type:'report-ward-attack',quick:true}");

        assertThat(battle.lastEvent("blue", "WardAttacked").get("ward").asText())
                .isEqualTo("rear");
        assertThat(battle.rules("red", ID).has("limits")).isFalse();
    }

    @Test
    void onlyTheActingWardMovesAndAnArrivingOneReportsItsMarchFirst() {
        var battle = arriving();
        var move = "{type:'move-unit',unit:'r2',zone:'left'}";

        assertThat(battle.refusal("red", move.replace("r2", "r1")).code()).isEqualTo("not-its-chit");
        assertThat(battle.refusal("red", move).code()).isEqualTo("march-not-reported");
        battle.send("red", march("quick-gait", 30));
        battle.send("red", move);
    }

    @Test
    void aWardWipedOutBeforeItsChitIsDrawnHasNoGoAndThenNoChit() {
        var battle = TestBattle.of(setup(0, ""), 3, 1).start();
        battle.send("red", "{type:'report-loss',unit:'r1'}");

        battle.skipTo(1, "red", COMMAND);

        assertThat(battle.rules("red", ID).at("/acting/ward").asText()).isEqualTo("rear");
        assertThat(lastCup(toTurn(battle, 2))).containsExactly("rear ward", "host ward");
    }

    @Test
    void unitsInNoWardShareOneChit() {
        var battle =
                TestBattle.of(setup(0, "").replace("['r2','r3']", "['r2']")).start();

        assertThat(lastCup(battle)).containsExactly("van ward", "rear ward", "- ward", "host ward");
    }

    @Test
    void aTurnWithAnEmptyCupCanStillBeEnded() {
        var battle = TestBattle.of(
                        setup(1, "").replace("'r1']", "'r1'],delay:1").replace("'b1']", "'b1'],delay:1"))
                .start();

        assertThat(lastCup(battle)).isEmpty();
        assertThat(battle.endPhase().refusal("red", march("faster", 1)).code()).isEqualTo("no-ward-acting");
        assertThat(lastCup(toTurn(battle, 2))).hasSize(6);
    }

    @Test
    void seededDrawsGiveAnEvenChanceOfLethargyAndOfGoingFirst() {
        var setup = Quoted.object(setup(1, ""));

        var games = Odds.over(seed -> toTurn(TestBattle.seeded(setup, seed).start(), 3).game.entries.stream()
                .flatMap(written -> written.entry().eventsOf(ChitDraw.ChitDrawn.class).stream())
                .toList());

        Odds.assertShare(
                games.stream().map(draws -> draws.get(0).side().value()).toList(), "red", 0.5);
        Odds.assertShare(
                games.stream()
                        .map(draws -> draws.stream()
                                .filter(chit -> new WardId("rear").equals(chit.ward()))
                                .findFirst()
                                .orElseThrow()
                                .kind())
                        .toList(),
                WardChit.WardChitKind.LETHARGY,
                0.5);
    }

    @Test
    void faultySettingsAreNamed() {
        var setup = setup(1, "")
                .replace("'r2','r3'", "'r1','r9'")
                .replace("id:'host',side:'blue'", "id:'van',side:'green'");

        assertThat(TestBattle.refused(setup).faults())
                .map(fault -> fault.pointer().replace("/rules/late-wards/wards", ""))
                .containsOnly("/1/units/0", "/1/units/1", "/2/id", "/2/side");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void theEnemyCannotTellHowLateAWardIs(int seed) {
        var one = TestBattle.of(TestBattle.CLERK, Quoted.object(setup(4, "")), new LoadedDice(seed, true))
                .start();
        var other = TestBattle.of(TestBattle.CLERK, Quoted.object(setup(9, "")), new LoadedDice(seed, true))
                .start();

        assertThat(other.view("blue")).isEqualTo(one.view("blue"));
        assertThat(new Twins(one, other, new Seat("red"), new RandomPlayer(seed)).play(80))
                .isGreaterThan(5);
    }
}
