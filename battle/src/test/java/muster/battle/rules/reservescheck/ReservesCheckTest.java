package muster.battle.rules.reservescheck;

import static muster.battle.Phase.COMMAND;
import static muster.testing.TestBattle.units;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import muster.game.Refusal;
import muster.testing.Odds;
import muster.testing.Quoted;
import muster.testing.TestBattle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReservesCheckTest {
    private static final String ID = "reserves-check";
    private static final String CHECK = "{type:'check-reserves'}";
    private static final String CHECK_WITH_TWO = "{type:'check-reserves',orderPoints:2}";

    /** Blue defends, with b1 to b5 and the guns in reserve. */
    private static String setup(String dice, String settings) {
        return """
                {dice:'%s',sides:[{id:'red',units:[{id:'r1',arm:'infantry'}]},
                                  {id:'blue',units:[%s,{id:'guns',arm:'artillery',strength:2}]}],
                 rules:{'reserves-check':{defender:'blue',reserves:['b1','b2','b3','b4','b5'],offBoardArtillery:['guns']%s}}}""".formatted(dice, units("b", 6, "arm:'infantry'"), settings);
    }

    private static TestBattle atBluesGo(String settings) {
        return TestBattle.of(setup("server", settings)).start().skipTo(1, "blue", COMMAND);
    }

    private static TestBattle afterArrivals(int count, String settings) {
        var battle = atBluesGo(settings);
        for (int i = 1; i <= count; i++) {
            battle.rolls(6);
            battle.send("blue", CHECK);
            battle.send("red", pick("b" + i));
            battle.skipTo(i + 1, "blue", COMMAND);
        }
        return battle;
    }

    private static String pick(String unit) {
        return "{type:'pick-reserve',unit:'" + unit + "'}";
    }

    private static String picker(JsonNode entry) {
        return entry.at("/events/0/picker").asText("nobody");
    }

    @Test
    void bothSidesKnowTheReservesOnceTheBattleStarts() {
        var battle = TestBattle.of(setup("server", ""));
        assertThat(battle.view("red").toString()).doesNotContain("guns");

        battle.start();

        assertThat(battle.unit("red", "blue", "guns").get("status").asText()).isEqualTo("off-table");
        assertThat(battle.rules("red", ID).get("waiting")).hasSize(6);
    }

    @ParameterizedTest
    @CsvSource({"3,nobody", "4,red", "5,blue", "6,red"})
    void aFourSucceedsAndTheDefenderPicksOnAnOddDieAndTheAttackerOnAnEvenOne(int face, String picker) {
        var server = atBluesGo("");
        var table = TestBattle.of(setup("table", "")).start().skipTo(1, "blue", COMMAND);
        server.rolls(face);

        assertThat(picker(server.send("blue", CHECK))).isEqualTo(picker);
        assertThat(picker(table.send("blue", "{type:'check-reserves',dice:[" + face + "]}")))
                .isEqualTo(picker);
    }

    @ParameterizedTest
    @CsvSource({"0,4", "1,5", "2,6", "3,6"})
    void eachArrivalRaisesTheTargetByOneUpToTwo(int arrived, int target) {
        assertThat(afterArrivals(arrived, "")
                        .send("blue", CHECK)
                        .at("/events/0/target")
                        .asInt())
                .isEqualTo(target);
    }

    @ParameterizedTest
    @CsvSource({"4,nobody", "5,blue", "6,red"})
    void withThreeArrivedAndASecondPointTheTargetIsFive(int face, String picker) {
        var battle = afterArrivals(3, "");
        battle.rolls(face);

        var entry = battle.send("blue", CHECK_WITH_TWO);

        assertThat(entry.at("/events/0/target").asInt()).isEqualTo(5);
        assertThat(picker(entry)).isEqualTo(picker);
    }

    @Test
    void anArrivalStillCountsOnceItIsDestroyed() {
        var battle = afterArrivals(1, "");

        battle.send("blue", "{type:'report-loss',unit:'b1'}");

        assertThat(battle.rules("red", ID).get("target").asInt()).isEqualTo(5);
    }

    @Test
    void playWaitsForThePickWhichIsThePickersAlone() {
        var battle = atBluesGo("");
        assertThat(battle.refusal("blue", pick("b1")).code()).isEqualTo("no-pick-due");
        battle.rolls(4);
        battle.send("blue", CHECK);

        assertThat(battle.refusal("blue", "{type:'end-phase'}").detail())
                .isEqualTo("red must first pick the reserve unit that arrives.");
        assertThat(battle.refusal("blue", pick("b1")).code()).isEqualTo("not-yours");
        assertThat(battle.refusal("red", pick("b6")).code()).isEqualTo("not-in-reserve");
        battle.send("red", pick("b2"));

        assertThat(battle.endPhase().unit("red", "blue", "b2").get("status").asText())
                .isEqualTo("on-table");
    }

    @Test
    void offBoardArtilleryComesIntoActionButDoesNotMove() {
        var battle = atBluesGo("");
        battle.rolls(5);
        battle.send("blue", CHECK);

        battle.send("blue", pick("guns"));

        assertThat(battle.lastEvent("red", "UnitsArrived").get("where").asText())
                .contains("off the board");
        assertThat(battle.refusal("blue", "{type:'move-unit',unit:'guns',zone:'left'}")
                        .code())
                .isEqualTo("off-board");
    }

    @Test
    void onlyTheDefenderChecksOnceATurnInItsOwnGo() {
        var battle = atBluesGo("");
        battle.rolls(1);
        battle.send("blue", CHECK);

        assertThat(battle.endPhase().refusal("blue", CHECK).code()).isEqualTo("already-checked");
        battle.skipTo(2, "red", COMMAND);
        assertThat(battle.refusal("red", CHECK).code()).isEqualTo("not-yours");
        assertThat(battle.refusal("blue", CHECK).code()).isEqualTo("not-in-play");
    }

    @Test
    void theDefenderHasThreeOrderPointsATurnOrAsManyAsItReports() {
        var battle = atBluesGo("");
        battle.rolls(1, 1);

        battle.send("blue", "{type:'report-order-points',points:0}");
        assertThat(battle.refusal("blue", CHECK).code()).isEqualTo("too-few-order-points");
        battle.send("blue", "{type:'report-order-points',points:1}");
        assertThat(battle.refusal("blue", CHECK_WITH_TWO).code()).isEqualTo("too-few-order-points");
        battle.send("blue", CHECK);

        battle.skipTo(2, "blue", COMMAND);
        assertThat(battle.rules("blue", ID).get("orderPoints").asInt()).isEqualTo(3);
        assertThat(battle.send("blue", CHECK_WITH_TWO)
                        .at("/events/0/orderPointsLeft")
                        .asInt())
                .isEqualTo(1);
    }

    @Test
    void aCheckThatCannotSucceedIsRefused() {
        var battle = afterArrivals(1, ",target:6");

        assertThat(battle.refusal("blue", CHECK).code()).isEqualTo("target-out-of-reach");
        assertThat(battle.actions("blue", "check-reserves")).hasSize(1);
    }

    @Test
    void aPickLapsesIfTheUmpireLeavesNothingToPick() {
        var battle = afterArrivals(5, "");
        battle.rolls(6);
        battle.send("blue", CHECK);

        battle.send(
                "umpire",
                "{type:'amend',reason:'Gone.',change:{type:'set-unit',side:'blue',unit:'guns',status:'withdrawn'}}");

        assertThat(battle.skipTo(7, "blue", COMMAND).refusal("blue", CHECK).code())
                .isEqualTo("no-reserves");
    }

    @Test
    void aBotDefenderChecksAndPicksItsStrongestUnit() {
        var battle = TestBattle.of(setup("server", "").replace("{id:'blue',", "{id:'blue',bot:true,"), 5);

        battle.start().skipTo(1, "blue", COMMAND);

        assertThat(battle.lastEvent("red", "ReservePicked").get("unit").asText())
                .isEqualTo("guns");
    }

    @Test
    void seededFirstChecksFailHalfTheTimeAndFavourTheAttackersPickTwoToOne() {
        var setup = Quoted.object(setup("server", ""));

        var pickers = Odds.over(seed -> picker(TestBattle.seeded(setup, seed)
                .start()
                .skipTo(1, "blue", COMMAND)
                .send("blue", CHECK)));

        Odds.assertShare(pickers, "nobody", 1 / 2.0);
        Odds.assertShare(pickers, "red", 1 / 3.0);
        Odds.assertShare(pickers, "blue", 1 / 6.0);
    }

    @Test
    void faultySettingsAreNamed() {
        var refusal = TestBattle.refused(
                setup("server", "").replace("['guns']", "['b6','b1']").replace("'b5']", "'b9']"));

        assertThat(refusal.faults())
                .extracting(Refusal.Fault::pointer)
                .containsOnly(
                        "/rules/reserves-check/reserves/4",
                        "/rules/reserves-check/offBoardArtillery/0",
                        "/rules/reserves-check/offBoardArtillery/1");
    }
}
