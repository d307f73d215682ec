package muster.battle;

import static muster.battle.Phase.COMBAT;
import static muster.battle.Phase.COMMAND;
import static muster.battle.Phase.MOVEMENT;
import static muster.testing.Quoted.each;
import static muster.testing.Quoted.json;
import static muster.testing.TestBattle.units;
import static org.assertj.core.api.Assertions.assertThat;

import muster.game.Die;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Seeds;
import muster.testing.TestBattle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BattleTest {
    private static TestBattle battle(String more) {
        return TestBattle.of("{sides:[{id:'french',name:'French',units:[%s]},{id:'allies',name:'Allies',units:[%s]}]%s}"
                .formatted(units("inf", 3, "arm:'infantry',strength:4"), units("inf", 5, "arm:'infantry'"), more));
    }

    @Test
    void aUnitNeedsOnlyAnIdAndAnArm() {
        assertThat(battle("").unit("allies", "allies", "inf1"))
                .isEqualTo(
                        json(
                                "{id:'inf1',name:'inf1',arm:'infantry',size:'normal',status:'off-table',zone:'centre',strength:1,lost:0,traits:{}}"));
    }

    @Test
    void everyDefaultIsWrittenIntoTheGame() {
        var rules = battle(",rules:{'hidden-reserves':{}}").lastEvent("umpire", "RulesAgreed");

        assertThat(rules.at("/rules/hidden-reserves/unitsPerReserve").asInt()).isEqualTo(5);
    }

    @Test
    void aFaultySetUpIsRefusedWithAllItsFaults() {
        var refusal = TestBattle.refused(
                "{sides:[{id:'umpire',command:6},{id:'b',units:[{id:'x',arm:'infantry'},{id:'x',arm:'cavalry'}]}]}");

        assertThat(refusal.faults())
                .map(Refusal.Fault::pointer)
                .containsExactly("/sides/0/command", "/sides/0/id", "/sides/1/units/1/id");
    }

    @Test
    void aSideLearnsOfEnemyUnitsOnlyOnceTheyAreOnTheTable() {
        var battle = battle("");
        assertThat(battle.view("allies").at("/sides/0/units")).isEmpty();
        assertThat(battle.log("allies").get(0).has("command")).isFalse();

        assertThat(battle.start().view("allies").at("/sides/0/units")).hasSize(3);
    }

    @Test
    void everythingOpensAtTheEnd() {
        var battle = battle("");

        battle.send("french", "{type:'concede'}");

        assertThat(battle.view("spectator").at("/sides/0/units")).hasSize(3);
        assertThat(battle.view("spectator").at("/result/winner").asText()).isEqualTo("allies");
        assertThat(Seeds.commitment(battle.lastEvent("spectator", "SeedRevealed")
                        .get("seed")
                        .asText()))
                .isEqualTo(battle.lastEvent("spectator", "SeedCommitted")
                        .get("commitment")
                        .asText());
    }

    @Test
    void theSidesPlayInListedOrderThroughThreePhases() {
        var battle = battle("").start();
        assertThat(battle.refusal("allies", "{type:'end-phase'}").code()).isEqualTo("not-in-play");

        battle.send("french", "{type:'end-phase'}");
        assertThat(each(battle.send("french", "{type:'end-turn'}").get("events"), "phase"))
                .containsExactly("combat", "command");
        assertThat(battle.view("french").get("waitingFor")).isEqualTo(json("['allies']"));
        battle.send("allies", "{type:'end-turn'}");

        assertThat(battle.play().turn()).isEqualTo(2);
        assertThat(battle.play().clock().at(new Seat("french"), COMMAND)).isTrue();
    }

    @Test
    void afterTheLastTurnOnlyTheResultIsLeft() {
        var battle = battle(",lastTurn:2,calendar:['30 Nov night','1 Dec day']")
                .start()
                .skipTo(2, "allies", COMBAT);
        assertThat(battle.view("french").get("turnName").asText()).isEqualTo("1 Dec day");

        battle.endPhase();

        assertThat(battle.refusal("french", "{type:'end-phase'}").code()).isEqualTo("last-turn-over");
        assertThat(each(battle.view("french").get("actions"), "group")).containsOnly("result", "desk");
    }

    @Test
    void aLossDefaultsToAllThatIsLeftAndCannotExceedIt() {
        var battle = battle("").start();
        battle.send("french", "{type:'report-loss',unit:'inf1',amount:1}");
        assertThat(battle.refusal("french", "{type:'report-loss',unit:'inf1',amount:4}")
                        .detail())
                .isEqualTo("inf1 has 3 left, and can't lose 4.");

        assertThat(each(
                        battle.send("french", "{type:'report-loss',unit:'inf1'}")
                                .get("events"),
                        "type"))
                .containsExactly("LossTaken", "UnitDestroyed");
        assertThat(battle.unit("french", "allies", "inf1").get("status").asText())
                .isEqualTo("on-table");
    }

    @Test
    void aTotalComesOffTheEndOfTheRosterAfterWhatIsRecorded() {
        var battle = battle("").start();
        battle.send("french", "{type:'report-loss',unit:'inf1',amount:2}");
        assertThat(battle.refusal("allies", "{type:'report-result',winner:null,losses:{french:1}}")
                        .code())
                .isEqualTo("losses-too-small");

        battle.send("allies", "{type:'report-result',winner:'allies',losses:{french:7},destroyed:{allies:['inf2']}}");
        assertThat(battle.refusal("allies", "{type:'confirm-result'}").code()).isEqualTo("own-report");
        battle.send("french", "{type:'confirm-result'}");

        assertThat(each(battle.view("french").at("/sides/0/units"), "strength")).containsExactly("2", "3", "0");
        assertThat(battle.view("french").get("result"))
                .isEqualTo(
                        json(
                                "{winner:'allies',how:'agreed',losses:{allies:1,french:7},destroyed:{allies:['inf2'],french:['inf3']},points:{}}"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"losses:{allies:6}", "destroyed:{allies:['ghost']}"})
    void whatDoesNotFitAHiddenRosterIsRefusedOnlyWhenItsOwnerConfirms(String losses) {
        var battle = battle("");

        battle.send("french", "{type:'report-result',winner:'french'," + losses + "}");

        assertThat(battle.refusal("allies", "{type:'confirm-result'}").ground())
                .isEqualTo(Refusal.Ground.AGAINST_THE_RULES);
        assertThat(battle.actions("allies", "confirm-result")).isEmpty();
        assertThat(battle.send("allies", "{type:'reject-result'}")
                        .at("/events/0/type")
                        .asText())
                .isEqualTo("ResultRejected");
    }

    @Test
    void aLaterLossWithdrawsTheReport() {
        var battle = battle("").start();
        battle.send("french", "{type:'report-result',winner:'french'}");

        battle.send("allies", "{type:'report-loss',unit:'inf1'}");

        assertThat(battle.refusal("allies", "{type:'confirm-result'}").code()).isEqualTo("no-report");
    }

    @Test
    void theUmpiresReportEndsItAtOnce() {
        var battle = battle("");

        battle.send("umpire", "{type:'report-result',winner:null,losses:{french:3,allies:5}}");

        assertThat(battle.view("french").at("/result/losses")).isEqualTo(json("{french:3,allies:5}"));
        assertThat(battle.view("french").at("/result/winner").isNull()).isTrue();
    }

    @Test
    void aHumanDoesTheTablesWorkForABotAndSettlesAlone() {
        var battle = TestBattle.of(
                "{sides:[{id:'bot-army',bot:true,units:[{id:'b1',arm:'infantry'}]},{id:'me',units:[{id:'m1',arm:'cavalry'}]}]}");
        assertThat(battle.log("me").get(1).get("by").asText()).isEqualTo("bot");
        battle.start();

        battle.send("me", "{type:'end-turn'}");
        battle.send("me", "{type:'report-loss',unit:'b1'}");
        battle.send("me", "{type:'report-result',winner:'me'}");

        assertThat(battle.view("me").at("/result/losses/bot-army").asInt()).isEqualTo(1);
    }

    @Test
    void tableDiceAreAskedForAndMustFit() {
        var battle = battle(",dice:'table',rules:{'hidden-reserves':{spotting:true,unitsPerReserve:3}}");
        battle.send("french", "{type:'hold-reserves',area:'left',units:['inf1']}");
        battle.start().skipTo(1, "french", MOVEMENT);
        var call = "{type:'call-reserves',to:'left',dice:%s}";

        assertThat(battle.refusal("french", call.formatted("[]")).needed())
                .isEqualTo(new Refusal.Throw(
                        "spotting", Die.AVERAGE, 2, "the attempt of Allies to spot the deployment", false));
        assertThat(battle.refusal("french", call.formatted("[4]")).needed().count())
                .isEqualTo(1);
        assertThat(battle.refusal("french", call.formatted("[4,6]")).code()).isEqualTo("impossible-face");
        assertThat(battle.refusal("french", call.formatted("[4,3,2]")).code()).isEqualTo("too-many-dice");
        var roll =
                "{purpose:'spotting',label:'the attempt of Allies to spot the deployment',die:'average',face:%d,source:'table',about:['country:allies']}";
        assertThat(battle.send("french", call.formatted("[4,3]")).get("rolls"))
                .containsExactly(json(roll.formatted(4)), json(roll.formatted(3)));
    }

    @Test
    void aGameOfServerDiceTakesNoneFromTheTable() {
        assertThat(battle("").refusal("french", "{type:'ready',dice:[3]}").code())
                .isEqualTo("server-dice");
    }

    @Test
    void aCommandOfASystemThatIsNotInUseSaysSo() {
        assertThat(battle("")
                        .refusal("french", "{type:'place-chit',deployment:1}")
                        .code())
                .isEqualTo("system-not-in-use");
    }
}
