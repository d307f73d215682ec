package muster.battle.rules.hideouts;

import static muster.battle.Phase.COMBAT;
import static muster.battle.Phase.COMMAND;
import static muster.testing.Quoted.json;
import static muster.testing.TestBattle.units;
import static org.assertj.core.api.Assertions.assertThat;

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
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HideoutsTest {
    private static final String ID = "hideouts";
    private static final String ROLL = "{type:'roll-hideouts'}";
    private static final String NAME = "{type:'name-hideouts',buildings:['mill','barn','inn']}";

    /** Red is the insurgent, with seven troops in hiding. */
    private static String setup(String dice, String settings) {
        return """
                {dice:'%s',sides:[{id:'red',units:[%s]},{id:'blue',units:[%s]}],
                 rules:{hideouts:{insurgent:'red',reserve:['t1','t2','t3','t4','t5','t6','t7'],
                   buildings:[{id:'mill'},{id:'barn',zone:'left'},{id:'inn'},{id:'forge'},{id:'church'}]%s}}}""".formatted(dice, units("t", 8, "arm:'infantry'"), units("b", 3, "arm:'infantry'"), settings);
    }

    /** The mill, the barn and the inn are the hideouts. */
    private static TestBattle started(TestBattle battle) {
        battle.rolls(1);
        battle.send("red", ROLL);
        battle.send("red", NAME);
        return battle.start();
    }

    private static TestBattle started(String settings) {
        return started(TestBattle.of(setup("server", settings)));
    }

    private static String enter(String building, String unit) {
        return "{type:'enter-building',building:'" + building + "',unit:'" + unit + "'}";
    }

    private static List<String> known(TestBattle battle, String seat) {
        return Quoted.each(battle.rules(seat, ID).get("buildings"), "state");
    }

    private static List<Integer> batches(TestBattle battle) {
        return battle.events("blue", "TroopsAppeared").stream()
                .map(event -> event.get("units").size())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"1,3", "2,4", "3,5"})
    void theInsurgentHasTwoHideoutsPlusADThree(int face, int count) {
        var server = TestBattle.of(setup("server", ""), face);
        var table = TestBattle.of(setup("table", ""));

        assertThat(server.send("red", ROLL).at("/events/0/count").asInt()).isEqualTo(count);
        assertThat(table.send("red", "{type:'roll-hideouts',dice:[" + face + "]}")
                        .at("/events/0/count")
                        .asInt())
                .isEqualTo(count);
    }

    @Test
    void itRollsOnceAndNamesExactlyThatManyBeforeItIsReady() {
        var battle = TestBattle.of(setup("server", ""), 1);

        assertThat(battle.refusal("red", NAME).code()).isEqualTo("roll-first");
        assertThat(battle.refusal("blue", ROLL).code()).isEqualTo("not-yours");
        battle.send("red", ROLL);

        assertThat(battle.refusal("red", ROLL).code()).isEqualTo("already-rolled");
        assertThat(battle.refusal("red", "{type:'ready'}").detail()).isEqualTo("red must first name 3 hideouts.");
        assertThat(battle.refusal("red", NAME.replace(",'inn'", "")).code()).isEqualTo("wrong-number-of-hideouts");
        assertThat(battle.refusal("red", NAME.replace("'inn'", "'inn','forge'")).code())
                .isEqualTo("wrong-number-of-hideouts");
        assertThat(battle.refusal("red", NAME.replace("inn", "mill")).code()).isEqualTo("named-twice");
        assertThat(battle.refusal("red", NAME.replace("inn", "castle")).code()).isEqualTo("no-such-building");
    }

    @Test
    void enlistingClearsTheChoiceButNotTheRoll() {
        var battle = TestBattle.of(setup("server", ""), 1);
        battle.send("red", ROLL);
        battle.send("red", NAME);

        battle.send("red", "{type:'enlist',units:[" + units("t", 7, "arm:'skirmishers'") + "]}");

        assertThat(battle.refusal("red", "{type:'ready'}").detail()).isEqualTo("red must first name 3 hideouts.");
    }

    @Test
    void openHideoutsAreKnownToBoth() {
        var battle = started("");

        assertThat(known(battle, "blue")).containsExactly("hideout", "hideout", "hideout", "clear", "clear");
        assertThat(battle.refusal("blue", enter("forge", "b1")).code()).isEqualTo("no-hideout-there");
    }

    @Test
    void aSecretHideoutIsUnknownUntilTroopsComeOutOfIt() {
        var battle = started(",secret:true");
        assertThat(known(battle, "blue")).containsOnly("unknown");
        battle.rolls(1, 2);

        battle.skipTo(2, "red", COMMAND);

        assertThat(known(battle, "blue")).containsExactly("unknown", "hideout", "unknown", "unknown", "unknown");
        assertThat(battle.unit("blue", "red", "t1").get("zone").asText()).isEqualTo("left");
        assertThat(Quoted.each(battle.log("blue").get(battle.head() - 1).get("rolls"), "purpose"))
                .containsExactly("troops");
    }

    @Test
    void fromTheSecondTurnADThreePlusOneTroopsAppearAndTheLastBatchMayBeShort() {
        var battle = started("");
        assertThat(batches(battle.skipTo(1, "blue", COMBAT))).isEmpty();
        battle.rolls(1, 1, 3, 1, 2, 1, 3);

        battle.skipTo(6, "red", COMMAND);

        assertThat(batches(battle)).containsExactly(2, 4, 1);
        assertThat(battle.events("blue", "TroopsRanOut")).hasSize(1);
        assertThat(battle.game.dice.unused())
                .as("rolls left once the reserve is used up")
                .isEqualTo(1);
    }

    @Test
    void withTableDiceTheCommandThatEndsATurnCarriesTheDThree() {
        var battle = TestBattle.of(setup("table", ""));
        battle.send("red", "{type:'roll-hideouts',dice:[1]}");
        battle.send("red", NAME);
        battle.start().skipTo(1, "blue", COMBAT);

        assertThat(battle.refusal("blue", "{type:'end-phase'}").code()).isEqualTo("dice-needed");
        battle.send("blue", "{type:'end-phase',dice:[2]}");

        assertThat(battle.lastEvent("blue", "UnitsArrived").get("units")).isEqualTo(json("['t1','t2','t3']"));
    }

    @Test
    void aHideoutGoesOnlyWhenNobodyContestsIt() {
        var battle = started("");

        battle.send("blue", "{type:'enter-building',building:'mill',unit:'b1',contested:true}");
        assertThat(battle.events("red", "HideoutRemoved")).isEmpty();
        battle.send("blue", enter("mill", "b1"));

        assertThat(battle.lastEvent("red", "HideoutRemoved").get("left").asInt())
                .isEqualTo(2);
        assertThat(battle.refusal("blue", enter("mill", "b2")).code()).isEqualTo("no-hideout-there");
        assertThat(battle.refusal("red", enter("barn", "t8")).code()).isEqualTo("not-yours");
    }

    @Test
    void troopsComeOnlyFromAStandingHideoutAndWithNoneLeftNoMoreCome() {
        var battle = started("");
        battle.send("blue", enter("mill", "b1"));
        battle.send("blue", enter("barn", "b2"));

        battle.skipTo(2, "blue", COMMAND).send("blue", enter("inn", "b1"));

        assertThat(Quoted.each(battle.skipTo(5, "red", COMMAND).events("blue", "TroopsAppeared"), "building"))
                .containsExactly("inn");
    }

    @Test
    void aUnitClearsOneBuildingATurnUnlessTheClubSaysOtherwise() {
        var strict = started("");
        var lenient = started(",oneBuildingATurn:false");
        strict.send("blue", enter("mill", "b1"));
        lenient.send("blue", enter("mill", "b1"));

        lenient.send("blue", enter("barn", "b1"));

        assertThat(strict.refusal("blue", enter("barn", "b1")).code()).isEqualTo("one-building-a-turn");
    }

    @Test
    void aSearchTellsWhetherASecretHideoutIsThereAndCannotBeTakenBack() {
        var battle = started(",secret:true");

        battle.send("blue", enter("mill", "b1"));
        battle.send("blue", enter("forge", "b2"));

        assertThat(battle.refusal("blue", "{type:'take-back'}").code()).isEqualTo("cannot-take-back");
        assertThat(known(battle, "blue")).containsExactly("removed", "unknown", "unknown", "clear", "unknown");
    }

    @Test
    void aBotDrawsItsHideoutsByLot() {
        var battle =
                TestBattle.of(setup("server", ",secret:true").replace("{id:'red',", "{id:'red',bot:true,"), 1, 5, 4, 1);

        assertThat(battle.lastEvent("umpire", "HideoutsNamed").get("buildings"))
                .isEqualTo(json("['church','forge','mill']"));
        assertThat(known(battle, "blue")).containsOnly("unknown");
    }

    @Test
    void seededBatchesAreEvenlyOfEachSizeAndFromEachHideout() {
        var setup = Quoted.object(setup("server", ""));

        var first = Odds.over(seed -> started(TestBattle.seeded(setup, seed))
                .skipTo(2, "red", COMMAND)
                .lastEvent("blue", "TroopsAppeared"));

        List.of("2", "3", "4").forEach(size -> Odds.assertShare(Quoted.each(first, "rolled"), size, 1 / 3.0));
        List.of("mill", "barn", "inn")
                .forEach(hideout -> Odds.assertShare(Quoted.each(first, "building"), hideout, 1 / 3.0));
    }

    @Test
    void faultySettingsAreNamed() {
        var setup = setup("server", "")
                .replace(",{id:'church'}", "")
                .replace("{id:'inn'}", "{id:'mill'}")
                .replace("'t7']", "'b1']");

        assertThat(TestBattle.refused(setup).faults())
                .map(fault -> fault.pointer().replace("/rules/hideouts", ""))
                .containsOnly("/reserve/6", "/buildings/2/id", "/buildings");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void theTeamCannotTellHowManyTroopsAreInHiding(int seed) {
        var many = setup("server", ",secret:true");
        var fewer = many.replace(",'t7']", "]").replace("{id:'t7',arm:'infantry'},", "");
        var one = started(TestBattle.of(TestBattle.CLERK, Quoted.object(many), new LoadedDice(seed, true)));
        var other = started(TestBattle.of(TestBattle.CLERK, Quoted.object(fewer), new LoadedDice(seed, true)));

        assertThat(new Twins(one, other, new Seat("red"), new RandomPlayer(seed)).play(80))
                .isGreaterThan(5);
    }
}
