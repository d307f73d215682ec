package muster.battle.rules.reactions;

import static muster.battle.rules.reactions.Melee.FAR;
import static muster.battle.rules.reactions.Melee.FOOT;
import static muster.battle.rules.reactions.Melee.GUNS;
import static muster.battle.rules.reactions.Melee.HORSE;
import static muster.battle.rules.reactions.Melee.LIGHTS;
import static muster.battle.rules.reactions.Melee.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import muster.battle.Phase;
import muster.game.form.Words;
import muster.testing.Quoted;
import muster.testing.TestBattle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Light horse of 3 bases attacks from 25 cm, and reaches a run of 7 but not of 8. Every index is 3, and a 1 misses. */
class OptionsTest {
    private static final String WOODS = FAR + ",woods:true";

    private static Melee against(String defender) {
        return Melee.of(HORSE, defender, FAR);
    }

    @Test
    void standTakesTheMeleeWithNoDice() {
        against(FOOT)
                .react("stand")
                .gives("outcome:'melee',moved:0,losses:0,attackerValue:7,defenderValue:4,differential:3");
    }

    @Test
    void fireShootsAndThenTakesTheMelee() {
        against(FOOT).react("fire", 5, 4).gives("outcome:'melee',attackerLosses:1");
        against(FOOT).react("fire", 4, 4).gives("outcome:'melee',attackerLosses:0");
    }

    @Test
    void fleeEscapesBeyondTheReach() {
        against(FOOT).react("flee", 4, 4).gives("outcome:'escaped',moved:8,losses:0");
        against(HORSE).react("flee", 2, 2, 2, 2).gives("outcome:'escaped',moved:8");
        against(GUNS).react("flee", 4, 4).gives("outcome:'escaped'").leaves("blue", "d", "formation:'skirmish'");
    }

    @Test
    void fleeIsCaughtWithinTheReach() {
        against(FOOT)
                .react("flee", 3, 4)
                .gives("outcome:'caught',moved:7,losses:6")
                .leaves("blue", "d", "routed:true");
    }

    @Test
    void cavalryMayFleeThoughItIsNotTheTarget() {
        var melee = against(FOOT).react("flee,unit:'horse'", 1, 1, 1, 1);

        assertThat(melee.refusal("flee,unit:'horse'")).isEqualTo("already-fled");
        assertThat(melee.refusal("flee,unit:'foot'")).isEqualTo("not-the-target");
        assertThat(melee.options()).doesNotContain("intercept");
        melee.react("stand").gives("outcome:'melee',defender:'d'").leaves("blue", "horse", "routed:false");
    }

    @Test
    void fallBackPassedKeepsItsFrontOrJoinsAMelee() {
        against(FOOT).react("fall-back", 3, 3, 4).gives("outcome:'melee',moved:7,from:'front',losses:0");
        against(FOOT).react("fall-back", 3, 4, 4).gives("outcome:'escaped',moved:8");
        against(FOOT).react("fall-back,distance:5", 3, 2, 3).gives("outcome:'escaped',moved:5");
        against(FOOT).react("fall-back,distance:5", 3, 2, 2).gives("outcome:'melee',moved:4");
    }

    @Test
    void fallBackFailedOnlyRuns() {
        against(FOOT).react("fall-back,distance:5", 4, 3, 4).gives("outcome:'caught',moved:7,losses:6");
        against(FOOT).react("fall-back", 4, 4, 4).gives("outcome:'escaped'");
    }

    @Test
    void fireAndDropPassedLosesOneSoldierABase() {
        against(LIGHTS)
                .react("fire-and-drop", 1, 1, 3)
                .gives("outcome:'overrun',losses:3")
                .leaves("blue", "d", "routed:false");
        against(GUNS).react("fire-and-drop", 1, 1, 1, 1, 3).gives("outcome:'overrun',losses:3");
    }

    @Test
    void fireAndDropFailedLosesTwoSoldiersABase() {
        against(LIGHTS)
                .react("fire-and-drop", 6, 1, 4)
                .gives("outcome:'overrun',losses:6,attackerLosses:1")
                .leaves("blue", "d", "routed:false");
    }

    @Test
    void skirmishersFormSquare() {
        var skirmishers = FOOT.replace("infantry", "skirmishers");

        against(skirmishers).react("form-square", 4).gives("outcome:'melee'").leaves("blue", "d", "formation:'square'");
        against(with(skirmishers, "formation:'square'")).leaves("blue", "d", "formation:'square'");
        var reported = new Melee(HORSE, skirmishers, "");
        reported.battle.send("blue", "{type:'change-formation',unit:'d',formation:'square'}");
        reported.leaves("blue", "d", "formation:'square'");
    }

    @Test
    void fireAndRetirePassedRuns() {
        against(LIGHTS).react("fire-and-retire", 1, 1, 3, 4, 4).gives("outcome:'escaped',moved:8");
        against(LIGHTS).react("fire-and-retire", 1, 1, 3, 3, 4).gives("outcome:'caught',moved:7");
    }

    @Test
    void fireAndRetireFailedOnlyFires() {
        against(LIGHTS).react("fire-and-retire", 6, 1, 4).gives("outcome:'melee',moved:0,attackerLosses:1");
    }

    @Test
    void fireAndAbandonPassedLeavesTheGuns() {
        var melee = against(GUNS).react("fire-and-abandon", 1, 1, 1, 1, 3, 4, 4).gives("outcome:'escaped',moved:8");

        assertThat(melee.declare(FAR).options()).containsExactlyInAnyOrder("stand", "flee", "intercept");
        against(GUNS).react("fire-and-abandon,distance:4", 1, 1, 1, 1, 3, 2, 2).gives("outcome:'escaped',moved:4");
        against(GUNS).react("fire-and-abandon,distance:5", 1, 1, 1, 1, 3, 2, 2).gives("outcome:'caught',moved:4");
    }

    @Test
    void fireAndAbandonFailedStaysAtTheGuns() {
        against(GUNS)
                .react("fire-and-abandon", 1, 1, 1, 1, 4)
                .gives("outcome:'melee'")
                .leaves("blue", "d", "formation:'line'");
    }

    @Test
    void limberPassedRunsWithTheGuns() {
        against(GUNS)
                .react("limber", 3, 4, 4)
                .gives("outcome:'escaped',moved:8")
                .leaves("blue", "d", "formation:'column'");
        against(GUNS).react("limber", 3, 3, 4).gives("outcome:'caught'");
    }

    @Test
    void limberFailedOnlyHitchesThem() {
        against(GUNS).react("limber", 4).gives("outcome:'melee',moved:0").leaves("blue", "d", "formation:'column'");
    }

    @Test
    void counterchargePassedTakesItsRollOffTheAttackersRun() {
        against(HORSE).react("countercharge", 3, 1, 1, 1, 2).gives("moved:5,attackerValue:7,defenderValue:5");
        against(HORSE).react("countercharge", 3, 1, 1, 2, 2).gives("moved:6,attackerValue:5,defenderValue:5");
        against(HORSE).react("countercharge", 3, 5, 5, 5, 4).gives("moved:19,defenderValue:5");
        against(HORSE).react("countercharge", 3, 5, 5, 5, 5).gives("moved:20,defenderValue:7,differential:-2");
        Melee.of(HORSE, HORSE, "distance:10,reach:30")
                .react("countercharge", 3, 6, 6, 6, 6)
                .gives("moved:10,defenderValue:5");
    }

    @Test
    void counterchargeFailedStandsOrFlees() {
        against(HORSE).react("countercharge", 4).gives("outcome:'melee',moved:0,attackerValue:7");
        against(HORSE).react("countercharge,elseFlee:true", 4, 2, 2, 2, 2).gives("outcome:'escaped',moved:8");
    }

    @Test
    void interceptPassedMeetsTheAttackerIfTheRideIsLongEnough() {
        against(FOOT)
                .react("intercept,unit:'horse',distance:20", 3, 5, 5, 5, 5)
                .gives("outcome:'melee',defender:'horse',moved:20,defenderValue:9");
        against(FOOT).react("intercept,unit:'horse',distance:19", 3, 5, 5, 5, 5).gives("moved:19,defenderValue:5");
    }

    @Test
    void anInterceptionThatFallsShortIsSpentForTheTurn() {
        var melee = against(FOOT)
                .react("intercept,unit:'horse',distance:20", 3, 5, 5, 5, 4)
                .gives("outcome:'melee',defender:'d',moved:0");

        assertThat(melee.declare(FAR).options()).doesNotContain("intercept");
        melee.react("stand").battle.skipTo(2, "red", Phase.COMBAT);
        assertThat(melee.declare(FAR).options()).contains("intercept");
    }

    @Test
    void interceptFailedLetsTheAttackGoHome() {
        against(FOOT)
                .react("intercept,unit:'horse',distance:4", 4)
                .gives("outcome:'melee',defender:'d'")
                .leaves("blue", "horse", "spent:false");
    }

    @Test
    void formSquarePassedMeetsTheAttackInSquare() {
        against(FOOT).react("form-square", 4).gives("outcome:'melee'").leaves("blue", "d", "formation:'square'");
    }

    @Test
    void formSquareFailedIsCaught() {
        against(FOOT)
                .react("form-square", 5)
                .gives("outcome:'caught',losses:6")
                .leaves("blue", "d", "formation:'line',routed:true");
    }

    @Test
    void turnPassedIsMetFrontally() {
        Melee.of(HORSE, FOOT, FAR + ",from:'rear'").react("turn", 2).gives("outcome:'melee',from:'front'");
        Melee.of(FOOT, with(HORSE, "formation:'column'"), FAR + ",from:'flank'")
                .react("turn", 3)
                .gives("outcome:'melee',from:'front'");
    }

    @Test
    void turnFailedIsCaught() {
        Melee.of(HORSE, FOOT, FAR + ",from:'rear'").react("turn", 3).gives("outcome:'caught',from:'rear',losses:6");
        Melee.of(FOOT, FOOT, FAR + ",from:'rear'").react("turn", 4).gives("outcome:'caught',losses:12");
    }

    @Test
    void fireAndShiftPassedMovesBackOrIntoTheAttack() {
        var close = "distance:25,reach:28,woods:true";
        Melee.of(HORSE, FOOT, close).react("fire-and-shift", 1, 1, 3, 4).gives("outcome:'escaped',moved:4");
        Melee.of(HORSE, FOOT, close).react("fire-and-shift", 1, 1, 3, 3).gives("outcome:'melee',moved:3");
        Melee.of(HORSE, FOOT, close)
                .react("fire-and-shift,forward:true", 1, 1, 3, 6)
                .gives("outcome:'melee',moved:6,attackerCharge:0");
    }

    @Test
    void fireAndShiftFailedOnlyFires() {
        Melee.of(HORSE, FOOT, WOODS).react("fire-and-shift", 6, 1, 4).gives("outcome:'melee',moved:0,attackerLosses:1");
    }

    static Stream<Arguments> situations() {
        var column = with(FOOT, "formation:'column',reactivity:5");
        return Stream.of(
                Arguments.of(HORSE, FOOT, FAR + ",from:'flank'", "fire fall-back form-square"),
                Arguments.of(HORSE, column, FAR + ",from:'flank'", "fire fall-back form-square turn"),
                Arguments.of(
                        HORSE,
                        with(FOOT, "reactivity:1"),
                        "distance:9,reach:30,from:'rear'",
                        "fire fall-back form-square turn"),
                Arguments.of(FOOT, FOOT, WOODS + ",from:'rear'", "fire fall-back form-square fire-and-shift"),
                Arguments.of(HORSE, with(FOOT, "formation:'square'"), FAR + ",from:'rear'", "fire fall-back"),
                Arguments.of(HORSE, with(FOOT, "shots:0"), WOODS, "fall-back form-square"),
                Arguments.of(HORSE, LIGHTS, FAR, "fire fall-back form-square fire-and-drop fire-and-retire"),
                Arguments.of(FOOT, LIGHTS, FAR, "fire fall-back form-square fire-and-retire"),
                Arguments.of(
                        HORSE,
                        FOOT.replace("infantry", "skirmishers"),
                        FAR,
                        "fire fall-back form-square fire-and-drop fire-and-retire"),
                Arguments.of(HORSE, GUNS, FAR + ",from:'rear'", "fire fire-and-drop fire-and-abandon limber"),
                Arguments.of(HORSE, with(GUNS, "formation:'column'"), FAR, "limber"),
                Arguments.of(HORSE, with(HORSE, "reactivity:5"), FAR + ",from:'rear'", "countercharge turn"),
                Arguments.of(FOOT, with(HORSE, "shots:1"), FAR, "fire countercharge"));
    }

    @ParameterizedTest
    @MethodSource("situations")
    void eachOpenOptionIsListedOnceAndTheRestAreRefused(String attacker, String defender, String attack, String open) {
        var melee = Melee.of(attacker, defender, attack);
        var expected = List.of(("stand flee intercept " + open).split(" "));

        assertThat(melee.options()).containsExactlyInAnyOrderElementsOf(expected);
        Stream.of(ReactionOption.values())
                .map(Words::of)
                .filter(option -> !expected.contains(option))
                .forEach(option -> assertThat(melee.refusal(option)).isEqualTo("option-closed"));
    }

    @ParameterizedTest
    @MethodSource("situations")
    void eachListedChanceIsTheShareOfFacesThatPass(String attacker, String defender, String attack, String open) {
        var melee = Melee.of(attacker, defender, attack);
        for (var action : melee.battle.actions("blue", "react")) {
            int passes = 0;
            for (int face = 1; face <= 6; face++) {
                var trial = melee.battle.fork();
                trial.rolls(Collections.nCopies(20, face).stream()
                        .mapToInt(Integer::intValue)
                        .toArray());
                trial.send("blue", action.get("example").toString());
                passes += trial.events("blue", "ReactivityTested").stream()
                                .allMatch(test -> test.get("passed").asBoolean())
                        ? 1
                        : 0;
            }
            assertThat(action.get("chance").asDouble())
                    .as("%s among %s", action.get("label"), open)
                    .isEqualTo(passes / 6.0);
        }
    }

    @Test
    void regimentsThatDifferInTheirChanceInterceptByDifferentActions() {
        var setup = Melee.setup(HORSE, FOOT, "")
                .replace("{id:'general'", "{id:'hussars'," + with(HORSE, "reactivity:5") + "},{id:'general'");
        var melee = new Melee(TestBattle.of(setup).start().endPhase()).declare(FAR);

        assertThat(melee.battle.actions("blue", "react"))
                .filteredOn(action -> action.at("/example/option").asText().equals("intercept"))
                .extracting(
                        action -> action.at("/example/unit").asText(),
                        action -> action.get("chance").asDouble())
                .containsExactly(tuple("horse", 3 / 6.0), tuple("hussars", 5 / 6.0));
    }

    @Test
    void seededTestsPassAsOftenAsListed() {
        var setup = Quoted.object(Melee.setup(HORSE, with(HORSE, "reactivity:4"), ""));
        var battle = TestBattle.seeded(setup, 7).start().endPhase();
        for (int i = 0; i < 300; i++) {
            battle.send("red", Melee.attack(FAR));
            battle.send("blue", Melee.reaction("countercharge"));
        }

        assertThat(battle.events("blue", "ReactivityTested"))
                .filteredOn(test -> test.get("passed").asBoolean())
                .hasSizeBetween(200 - 25, 200 + 25);
    }
}
