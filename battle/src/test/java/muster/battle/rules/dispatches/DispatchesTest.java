package muster.battle.rules.dispatches;

import static muster.battle.Phase.COMBAT;
import static muster.battle.Phase.COMMAND;
import static muster.battle.Phase.MOVEMENT;
import static muster.testing.Quoted.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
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
import org.junit.jupiter.params.provider.ValueSource;

class DispatchesTest {
    private static final String SEND = "{type:'send-request'}";
    private static final String READ = "{type:'read-reply'}";

    private static String setup(String terms, String settings) {
        return """
                {%s sides:[{id:'red',name:'Red',units:[{id:'arnold',name:'Arnold',arm:'leader'},{id:'l1',arm:'infantry'},{id:'p1',arm:'infantry'}]},
                           {id:'blue',name:'Blue',units:[{id:'foe',arm:'infantry'}]}],
                 rules:{dispatches:{%s commanders:{red:{unit:'arnold',
                   brigades:[{id:'learned',units:['l1'],where:'the track',zone:'left'},{id:'paterson',units:['p1']}],
                   table:[{from:1,to:2},{from:3,to:4,sends:{learned:3}},{from:5,to:6,sends:{learned:1}},
                          {from:7,to:7,sends:{learned:0,paterson:1}}]}}}}}""".formatted(terms, settings);
    }

    private static TestBattle battle(String settings) {
        return TestBattle.of(setup("", settings)).start();
    }

    /** It is turn 2, and the reply is there. */
    private static TestBattle answered(TestBattle battle) {
        battle.send("red", SEND);
        return battle.skipTo(2, "red", COMMAND);
    }

    private static JsonNode read(TestBattle battle, int face) {
        battle.rolls(face);
        battle.send("red", READ);
        return battle.lastEvent("red", "ReplyRead").get("coming");
    }

    private static JsonNode staff(TestBattle battle, String seat) {
        return battle.rules(seat, "dispatches").at("/commanders/red");
    }

    private static String spend(int points) {
        return "{type:'spend-command-points',points:" + points + "}";
    }

    private static String retiring(boolean retiring) {
        return "{type:'report-retiring',retiring:" + retiring + "}";
    }

    @Test
    void writingAndReadingCostTwoOfFivePointsATurn() {
        var battle = battle("");

        battle.send("red", SEND);
        assertThat(staff(battle, "red").get("pointsLeft").asInt()).isEqualTo(3);
        assertThat(staff(battle.skipTo(2, "red", COMMAND), "red")
                        .get("pointsLeft")
                        .asInt())
                .isEqualTo(5);
        read(battle, 1);
        battle.send("red", SEND);
        assertThat(staff(battle, "red").get("pointsLeft").asInt()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {SEND, READ})
    void twoPointsLeftAreEnoughAndOneIsNot(String command) {
        var battle = command.equals(READ) ? answered(battle("")) : battle("");
        battle.send("red", spend(3));

        battle.fork().send("red", command);
        battle.send("red", spend(1));

        assertThat(battle.refusal("red", command).detail())
                .isEqualTo("Arnold has 1 command point left this turn, and needs 2.");
        assertThat(battle.refusal("red", spend(2)).code()).isEqualTo("too-few-command-points");
    }

    @Test
    void theReplyIsThereNextTurn() {
        var battle = battle("");
        assertThat(battle.refusal("red", READ).code()).isEqualTo("no-request");

        battle.send("red", SEND);

        assertThat(battle.refusal("red", READ).detail()).isEqualTo("The reply isn't there until turn 2.");
        assertThat(battle.skipTo(2, "red", COMMAND).actions("red", "read-reply"))
                .hasSize(1);
    }

    @Test
    void nothingComesOfAnUnreadReplyButItKeeps() {
        var battle = answered(battle("")).skipTo(9, "red", COMMAND);

        assertThat(battle.events("umpire", "UnitsArrived")).isEmpty();
        assertThat(read(battle, 5)).isEqualTo(json("{learned:10}"));
    }

    @Test
    void oneRequestMayBeOutUnlessTheClubAllowsMore() {
        assertThat(answered(battle("")).refusal("red", SEND).code()).isEqualTo("request-out");

        var battle = answered(battle("requestsAtOnce:2,"));
        battle.send("red", SEND);
        read(battle, 1);
        assertThat(staff(battle, "red").get("replies")).isEqualTo(json("[3]"));
    }

    @Test
    void theCommanderMustBeOnTheTableWithHisSideInPlay() {
        var battle = answered(battle(""));

        assertThat(battle.fork().skipTo(2, "blue", COMMAND).refusal("red", READ).code())
                .isEqualTo("not-in-play");
        assertThat(battle.refusal("blue", SEND).code()).isEqualTo("no-commander");
        battle.send("red", "{type:'report-loss',unit:'arnold'}");
        assertThat(List.of(SEND, READ, spend(1)))
                .allMatch(command -> battle.refusal("red", command).code().equals("commander-absent"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | false | false | {}
            3 | false | false | {learned:5}
            4 | false | false | {learned:5}
            5 | false | false | {learned:3}
            2 | true  | false | {learned:5}
            6 | true  | false | {learned:2,paterson:3}
            3 | false | true  | {}
            1 | false | true  | {}
            3 | true  | true  | {learned:5}
            6 | true  | true  | {learned:3}
            """)
    void whoIsRetiringModifiesTheRoll(int face, boolean own, boolean enemy, String coming) {
        var battle = answered(battle(""));

        battle.send("red", retiring(own));
        battle.send("blue", retiring(enemy));

        assertThat(read(battle, face)).isEqualTo(json(coming));
    }

    @Test
    void aRollPastTheTableReadsItsLastRow() {
        var battle = answered(battle("ownRetiring:5,"));
        battle.send("red", retiring(true));

        assertThat(read(battle, 6)).isEqualTo(json("{learned:2,paterson:3}"));
    }

    @Test
    void aBrigadeEntersInTheMovementPhaseOfItsTurn() {
        var battle = answered(battle(""));
        read(battle, 5);

        assertThat(battle.skipTo(3, "red", COMMAND).events("blue", "UnitsArrived"))
                .isEmpty();
        assertThat(battle.endPhase()
                        .lastEvent("blue", "UnitsArrived")
                        .get("summary")
                        .asText())
                .isEqualTo("Red brought on l1 (the track).");
        assertThat(battle.unit("blue", "red", "l1").get("zone").asText()).isEqualTo("left");
        battle.send("red", SEND);
        assertThat(read(battle.skipTo(4, "red", COMMAND), 5)).isEmpty();
    }

    @Test
    void aBrigadeDueAtOnceTakesTheFirstMovementPhaseThatItCan() {
        var moving = answered(battle("")).endPhase();
        moving.send("red", retiring(true));
        var late = moving.fork().endPhase();

        read(moving, 6);
        read(late, 6);

        assertThat(moving.events("blue", "UnitsArrived")).hasSize(1);
        assertThat(late.events("blue", "UnitsArrived")).isEmpty();
        assertThat(late.skipTo(3, "red", MOVEMENT).events("blue", "UnitsArrived"))
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"1,5", "3,5", "5,4"})
    void aSecondReplyCanHastenABrigadeButNotHoldItBack(int face, int due) {
        var battle = answered(battle(""));
        read(battle, 3);
        battle.send("red", SEND);

        read(battle.skipTo(3, "red", COMMAND), face);

        assertThat(staff(battle, "red").at("/brigades/0/due").asInt()).isEqualTo(due);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "dice:'table',"})
    void aYesAndANoLookAlikeToTheEnemy(String terms) {
        var no = answered(TestBattle.of(setup(terms, "")).start());
        var yes = no.fork();

        read(no, 1);
        read(yes, 3);

        assertThat(yes.view("blue")).isEqualTo(no.view("blue"));
        var seen = yes.log("blue").get(yes.head() - 1);
        assertThat(Quoted.each(seen.get("events"), "type")).containsExactly("ReplyOpened");
        assertThat(seen.get("rolls")).isEmpty();
    }

    @Test
    void twoTablesLookAlikeUntilABrigadeArrives() {
        var twins = Stream.of("{learned:3}", "{paterson:9}")
                .map(sends -> Quoted.object(setup("", "").replace("{learned:3}", sends)))
                .map(setup -> TestBattle.of(TestBattle.CLERK, setup, new LoadedDice(1, true))
                        .start())
                .toList();

        assertThat(new Twins(twins.get(0), twins.get(1), new Seat("red"), new RandomPlayer(1)).play(120))
                .isGreaterThan(5);
    }

    @Test
    void anOpenReplyTakesTheTablesDice() {
        var battle = answered(
                TestBattle.of(setup("dice:'table',", "secretReply:false,")).start());

        assertThat(battle.refusal("red", READ).code()).isEqualTo("dice-needed");
        battle.send("red", "{type:'read-reply',dice:[4]}");

        assertThat(staff(battle, "blue").get("brigades"))
                .isEqualTo(json("[{id:'learned',name:'learned',units:[],where:'the track',due:5,arrived:false}]"));
    }

    @Test
    void twoRepliesInThreeSendSomeoneAsTheActionSays() {
        var setup = Quoted.object(setup("", ""));

        long sending = IntStream.range(0, 240)
                .mapToObj(
                        seed -> answered(TestBattle.seeded(setup, seed).start()).send("red", READ))
                .filter(entry -> !entry.at("/events/1/coming").isEmpty())
                .count();

        assertThat(sending).isBetween(138L, 182L);
        assertThat(answered(battle(""))
                        .actions("red", "read-reply")
                        .get(0)
                        .get("chance")
                        .asDouble())
                .isCloseTo(2.0 / 3, within(0.01));
    }

    @Test
    void aBotWritesAndReadsWhileThePlayerReportsForIt() {
        var battle =
                TestBattle.of(setup("", "").replace("name:'Red'", "bot:true")).start();
        battle.send("blue", "{type:'report-retiring',side:'red',retiring:true}");
        battle.rolls(6);

        assertThat(battle.skipTo(2, "red", MOVEMENT)
                        .lastEvent("blue", "UnitsArrived")
                        .get("units"))
                .isEqualTo(json("['l1']"));
        assertThat(battle("")
                        .refusal("blue", "{type:'report-retiring',side:'red',retiring:true}")
                        .code())
                .isEqualTo("not-yours");
    }

    @Test
    void theUmpireSetsPointsAndBrigadesRight() {
        var battle = battle("");

        battle.send(
                "umpire", "{type:'amend',reason:'Inspired.',change:{type:'set-command-points',side:'red',points:7}}");
        battle.send(
                "umpire",
                "{type:'amend',reason:'Misread.',change:{type:'set-brigade',side:'red',brigade:'paterson',turn:2}}");

        assertThat(staff(battle, "red").get("pointsLeft").asInt()).isEqualTo(7);
        assertThat(staff(battle.skipTo(2, "red", MOVEMENT), "red")
                        .get("pointsLeft")
                        .asInt())
                .isEqualTo(5);
        assertThat(battle.lastEvent("blue", "UnitsArrived").get("units")).isEqualTo(json("['p1']"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            unit:'arnold'   | unit:'gates'                  | /unit                | no unit 'gates'
            unit:'arnold'   | unit:'l1'                     | /unit                | must write for
            unit:'arnold'   | unit:'arnold',commandPoints:1 | /commandPoints       | never pay 2
            units:['p1']    | units:['l1']                  | /brigades/1/units/0  | named twice
            {learned:3}     | {glover:3}                    | /table/1/sends       | no brigade 'glover'
            from:7,to:7     | from:8,to:8                   | /table               | a roll of 7
            """)
    void faultySettingsArePointedOut(String sound, String faulty, String pointer, String words) {
        var fault = TestBattle.refused(setup("", "").replace(sound, faulty))
                .faults()
                .get(0);

        assertThat(fault.pointer()).isEqualTo("/rules/dispatches/commanders/red" + pointer);
        assertThat(fault.detail()).contains(words);
    }

    @Test
    void atFreemansFarmLearnedComesByLetterAndTheHessiansByARollOnTurn5() {
        var battle = TestBattle.seeded(TestBattle.bundled(new Dispatches(), "freemans-farm"), 1)
                .start();
        battle.send("american", SEND);
        battle.skipTo(2, "american", COMMAND).rolls(3);
        battle.send("american", READ);

        assertThat(battle.skipTo(4, "british", COMBAT)
                        .lastEvent("british", "UnitsArrived")
                        .get("units"))
                .isEqualTo(json("['bailey','jackson','wesson']"));
        assertThat(battle.events("american", "EntryRolled")).isEmpty();
        battle.rolls(4);
        assertThat(battle.endPhase()
                        .lastEvent("american", "EntryRolled")
                        .at("/due/turn")
                        .asInt())
                .isEqualTo(7);
        assertThat(battle.skipTo(7, "british", MOVEMENT)
                        .lastEvent("american", "UnitsArrived")
                        .get("units"))
                .isEqualTo(json("['riedesel','rhetz','pausch']"));
    }
}
