package muster.battle.rules.scheduledentry;

import static java.util.Objects.requireNonNullElse;
import static muster.battle.Phase.COMBAT;
import static muster.battle.Phase.COMMAND;
import static muster.battle.Phase.MOVEMENT;
import static muster.testing.Quoted.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.battle.Phase;
import muster.game.Seat;
import muster.testing.LoadedDice;
import muster.testing.Quoted;
import muster.testing.RandomPlayer;
import muster.testing.TestBattle;
import muster.testing.Twins;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScheduledEntryTest {
    private static final String TURN_3 = "{id:'horse',units:['a'],turn:3,where:'the mill',zone:'left'}";
    private static final String ROLLED = """
            {id:'horse',units:['a'],where:'the mill',roll:{turn:2,table:[
              {from:1,to:2,never:true},{from:3,to:5,turn:'dusk'},{from:6,to:6,turn:2,where:'the ford',zone:'right'}]}}""";

    private static String setup(String terms, boolean secret, String entries) {
        return """
                {%s calendar:['dawn','morning','noon','dusk','night','night'],lastTurn:8,
                 sides:[{id:'red',name:'Red',units:[{id:'line',arm:'infantry'},{id:'a',arm:'cavalry'},{id:'b',arm:'cavalry'}]},
                        {id:'blue',name:'Blue',units:[{id:'foe',arm:'infantry'}]}],
                 rules:{'scheduled-entry':{schedules:{red:{secret:%s,entries:[%s]}}}}}""".formatted(terms, secret, entries);
    }

    private static TestBattle open(String entries) {
        return TestBattle.of(setup("", false, entries)).start();
    }

    private static TestBattle secret(String entries) {
        return TestBattle.of(setup("", true, entries)).start();
    }

    private static JsonNode entries(TestBattle battle, String seat) {
        return battle.rules(seat, "scheduled-entry").get("entries");
    }

    private static String reschedule(String fields) {
        return "{type:'reschedule',entry:'horse',reason:'Snow.'," + fields + "}";
    }

    /** The turns on which units arrive, if the battle is played out. */
    private static List<Integer> arrivals(TestBattle battle) {
        battle.skipTo(8, "blue", COMBAT);
        return battle.events("blue", "EntryMade").stream()
                .map(event -> event.get("turn").asInt())
                .toList();
    }

    @Test
    void atKotelnikovoTheReservesComeOnTurns3And4AndThePanzersOn5() {
        var battle = TestBattle.seeded(TestBattle.bundled(new ScheduledEntry(), "kotelnikovo"), 1)
                .start();

        assertThat(battle.skipTo(3, "russian", COMMAND).events("german", "UnitsArrived"))
                .isEmpty();
        assertThat(battle.endPhase().lastEvent("german", "UnitsArrived").get("units"))
                .isEqualTo(json("['reserve-1','reserve-2']"));
        assertThat(battle.skipTo(4, "russian", MOVEMENT)
                        .lastEvent("german", "UnitsArrived")
                        .get("units"))
                .isEqualTo(json("['reserve-3','reserve-tanks']"));
        assertThat(battle.skipTo(5, "german", COMMAND).events("russian", "UnitsArrived"))
                .hasSize(2);
        var panzers = battle.endPhase().lastEvent("russian", "UnitsArrived");
        assertThat(panzers.get("units")).isEqualTo(json("['panzers-1','panzers-2','panzers-3']"));
        assertThat(panzers.get("where").asText()).isEqualTo("the Kotelnikovo edge");
    }

    @Test
    void unitsEnterOnceInTheirZoneAfterTheSystemsOwnEvent() {
        var battle = open(TURN_3).skipTo(3, "red", COMMAND);

        var entry = battle.send("red", "{type:'end-phase'}");

        assertThat(Quoted.each(entry.get("events"), "type"))
                .containsExactly("PhaseStarted", "EntryMade", "UnitsArrived");
        assertThat(battle.unit("blue", "red", "a").get("zone").asText()).isEqualTo("left");
        assertThat(arrivals(battle)).containsExactly(3);
    }

    @Test
    void aTurnMayBeNamedFromTheCalendarInAnyCase() {
        assertThat(arrivals(open("{id:'horse',units:['a'],turn:'Dusk'}"))).containsExactly(4);
    }

    @Test
    void aPublicScheduleIsKnownInSetUpEvenAfterEnlisting() {
        var battle = TestBattle.of(setup("", false, TURN_3));
        assertThat(entries(battle, "blue").at("/0/units")).isEqualTo(json("['a']"));

        battle.send("red", "{type:'enlist',units:[{id:'a',arm:'artillery'},{id:'b',arm:'cavalry'}]}");

        assertThat(entries(battle, "blue").at("/0/turnName").asText()).isEqualTo("noon");
        assertThat(battle.unit("blue", "red", "a").get("arm").asText()).isEqualTo("artillery");
        assertThat(battle.unit("blue", "red", "b").isMissingNode()).isTrue();
    }

    @Test
    void aRosterMustKeepItsScheduledUnits() {
        var battle = TestBattle.of(setup("", false, TURN_3));

        assertThat(battle.refusal("red", "{type:'enlist',units:[]}").detail())
                .isEqualTo("The roster of Red has no unit 'a'.");
    }

    @Test
    void aSecretScheduleOpensOneArrivalAtATime() {
        var battle = secret(TURN_3 + ",{id:'later',units:['b'],turn:5}").skipTo(3, "red", COMMAND);

        assertThat(entries(battle, "red")).hasSize(2);
        assertThat(entries(battle, "blue")).isEmpty();
        assertThat(Quoted.each(entries(battle.endPhase(), "blue"), "id")).containsExactly("horse");
    }

    @Test
    void oneEntryMayBeSecretInAPublicSchedule() {
        var battle = open(TURN_3 + ",{id:'later',units:['b'],turn:5,secret:true}");

        assertThat(Quoted.each(entries(battle, "blue"), "id")).containsExactly("horse");
    }

    @Test
    void twoSecretSchedulesLookAlikeUntilSomethingArrives() {
        assertThat(IntStream.range(0, 4)
                        .map(ScheduledEntryTest::commandsComparedInTwins)
                        .sum())
                .isGreaterThan(40);
    }

    private static int commandsComparedInTwins(int seed) {
        var terms = seed % 2 == 0 ? "" : "dice:'table',";
        var twins = Stream.of(
                        "{id:'horse',units:['a','b'],turn:8}",
                        "{id:'horse',units:['b'],turn:7},{id:'more',units:['a'],roll:{turn:1,table:[{from:1,to:6,turn:8}]}}")
                .map(entries -> TestBattle.of(
                        TestBattle.CLERK, Quoted.object(setup(terms, true, entries)), new LoadedDice(seed, true)))
                .map(TestBattle::start)
                .toList();

        return new Twins(twins.get(0), twins.get(1), new Seat("red"), new RandomPlayer(seed)).play(80);
    }

    @ParameterizedTest
    @CsvSource({"1,never,", "2,never,", "3,due,the mill", "5,due,the mill", "6,due,the ford"})
    void aRollFixesTheTurnAndPlaceOrThatTheyNeverCome(int face, String status, String where) {
        var battle = open(ROLLED).skipTo(1, "blue", COMBAT);
        assertThat(entries(battle, "blue").at("/0/status").asText()).isEqualTo("awaiting-roll");
        battle.rolls(face);

        var line = entries(battle.endPhase(), "blue").get(0);

        assertThat(line.get("status").asText()).isEqualTo(status);
        assertThat(line.path("where").textValue()).isEqualTo(where);
        assertThat(arrivals(battle)).isEqualTo(face <= 2 ? List.of() : List.of(face == 6 ? 2 : 4));
        assertThat(battle.events("blue", "EntryRolled")).hasSize(1);
    }

    @Test
    void withTableDiceTheCommandThatStartsTheTurnCarriesTheRoll() {
        var battle =
                TestBattle.of(setup("dice:'table',", false, ROLLED)).start().skipTo(1, "blue", COMBAT);

        assertThat(battle.refusal("blue", "{type:'end-phase'}").code()).isEqualTo("dice-needed");
        battle.send("blue", "{type:'end-phase',dice:[6]}");

        assertThat(arrivals(battle)).containsExactly(2);
    }

    @Test
    void aSecretEntryIsRolledForInSecretEvenWithTableDice() {
        var battle = TestBattle.of(setup("dice:'table',", true, ROLLED)).start().skipTo(1, "blue", COMBAT);

        assertThat(battle.send("blue", "{type:'end-phase'}").get("rolls")).isEmpty();
        assertThat(battle.events("red", "EntryRolled")).hasSize(1);
        assertThat(battle.events("blue", "EntryRolled")).isEmpty();
    }

    @Test
    void twoFacesInSixMeanThatAThirdNeverCome() {
        var setup = Quoted.object(setup("", false, ROLLED.replace("roll:{turn:2", "roll:{turn:1")));

        long never = IntStream.range(0, 300)
                .mapToObj(seed -> TestBattle.seeded(setup, seed).start().play().state(Timetable.class))
                .filter(timetable -> !timetable.bookings().get(0).expected())
                .count();

        assertThat(never).isBetween(75L, 125L);
    }

    @Test
    void theUmpireMovesAnEntryWithAReason() {
        var battle = open(TURN_3);

        battle.send("umpire", reschedule("turn:'dusk'"));
        battle.send("umpire", reschedule("where:'the bridge'"));

        assertThat(battle.lastEvent("blue", "EntryRescheduled").get("summary").asText())
                .isEqualTo("The entry of horse (Red) moved to turn 4 (dusk), at the bridge: Snow.");
        assertThat(arrivals(battle)).containsExactly(4);
    }

    @Test
    void aSideMovesAnEntryOnlyWithTheOthersConsent() {
        var battle = TestBattle.of(setup("umpire:'none',", false, TURN_3)).start();

        assertThat(battle.refusal("red", reschedule("turn:2")).code()).isEqualTo("not-yours");
        battle.send("red", "{type:'propose',command:" + reschedule("turn:2") + "}");
        assertThat(entries(battle, "red").at("/0/turn").asInt()).isEqualTo(3);
        battle.send("blue", "{type:'agree',proposal:1}");

        assertThat(arrivals(battle)).containsExactly(2);
    }

    @Test
    void aCancelledEntryNeverComesUnlessItIsGivenATurnAgain() {
        var battle = open(TURN_3);
        battle.send("umpire", reschedule("cancel:true"));

        assertThat(arrivals(battle.fork())).isEmpty();
        assertThat(battle.refusal("umpire", reschedule("cancel:true")).code()).isEqualTo("not-coming");
        assertThat(battle.refusal("umpire", reschedule("zone:'left'")).code()).isEqualTo("turn-needed");
        battle.send("umpire", reschedule("turn:6"));
        assertThat(arrivals(battle)).containsExactly(6);
    }

    @Test
    void aNewTurnOverridesARoll() {
        var battle = open(ROLLED);

        battle.send("umpire", reschedule("turn:5"));

        assertThat(arrivals(battle)).containsExactly(5);
        assertThat(battle.events("umpire", "EntryRolled")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"COMMAND,2", "MOVEMENT,2", "COMBAT,3"})
    void anEntryMovedToThisTurnTakesTheFirstMovementPhaseThatItCan(Phase phase, int turn) {
        var battle = open("{id:'horse',units:['a'],turn:7}").skipTo(2, "red", phase);

        battle.send("umpire", reschedule("turn:2"));

        assertThat(arrivals(battle)).containsExactly(turn);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            turn:1             | turn-past
            turn:9             | after-last-turn
            turn:'teatime'     | no-such-turn
            turn:'night'       | turn-ambiguous
            turn:4,cancel:true | move-or-cancel
            cancel:false       | move-or-cancel
            turn:4,side:'blue' | no-such-entry
            turn:4,side:'grey' | no-such-side
            """)
    void aReschedulingMustMakeSense(String fields, String code) {
        assertThat(open(TURN_3)
                        .skipTo(2, "red", COMMAND)
                        .refusal("umpire", reschedule(fields))
                        .code())
                .isEqualTo(code);
    }

    @Test
    void anEntryThatHasArrivedCannotBeMoved() {
        assertThat(open(TURN_3)
                        .skipTo(3, "red", MOVEMENT)
                        .refusal("umpire", reschedule("turn:5"))
                        .code())
                .isEqualTo("already-arrived");
    }

    @Test
    void aSecretEntryIsMovedInSecretAndTheEnemyCannotNameIt() {
        var battle = secret(TURN_3);

        battle.send("umpire", reschedule("turn:5"));

        assertThat(battle.events("red", "EntryRescheduled")).hasSize(1);
        assertThat(battle.events("blue", "EntryRescheduled")).isEmpty();
        assertThat(battle.refusal("blue", "{type:'propose',command:" + reschedule("turn:6") + "}")
                        .detail())
                .isEqualTo("You know of no entry 'horse'.");
    }

    @Test
    void aSecretEntryWithNobodyLeftStaysSecret() {
        var battle = secret(TURN_3);

        battle.send(
                "umpire",
                "{type:'amend',reason:'Lost.',change:{type:'set-unit',side:'red',unit:'a',status:'withdrawn'}}");

        assertThat(arrivals(battle)).isEmpty();
        assertThat(entries(battle, "blue")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            units:['a']                                                   |                     | either a 'turn' or a 'roll'
            units:['z'],turn:2                                            | /units/0            | no unit 'z'
            units:['a','a'],turn:2                                        | /units/1            | named twice
            units:['a'],turn:0                                            | /turn               | from 1
            units:['a'],turn:true                                         | /turn               | from 1
            units:['a'],turn:9                                            | /turn               | after the last
            units:['a'],turn:'teatime'                                    | /turn               | no turn called 'teatime'
            units:['a'],roll:{turn:2,table:[{from:1,to:5,turn:3}]}        | /roll/table         | a roll of 6
            units:['a'],roll:{turn:2,table:[{from:6,to:1,turn:3}]}        | /roll/table/0       | backwards
            units:['a'],roll:{turn:2,table:[{from:1,to:6}]}               | /roll/table/0       | 'never'
            units:['a'],roll:{turn:2,table:[{from:1,to:6,turn:1}]}        | /roll/table/0/turn  | can't bring units on turn 1
            """)
    void aFaultyEntryIsPointedOut(String fields, String pointer, String words) {
        var fault = TestBattle.refused(setup("", false, "{id:'horse'," + fields + "}"))
                .faults()
                .get(0);

        assertThat(fault.pointer())
                .isEqualTo("/rules/scheduled-entry/schedules/red/entries/0" + requireNonNullElse(pointer, ""));
        assertThat(fault.detail()).contains(words);
    }

    @Test
    void aScheduleNeedsASideOfTheBattle() {
        var refusal = TestBattle.refused(setup("", false, TURN_3).replace("{red:", "{'a/b':"));

        assertThat(refusal.faults().get(0).pointer()).isEqualTo("/rules/scheduled-entry/schedules/a~1b");
    }
}
