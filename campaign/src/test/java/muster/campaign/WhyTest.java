package muster.campaign;

import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.stream.IntStream;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Scalar;
import muster.game.why.ExplanationStep;
import muster.game.why.Shown;
import muster.game.why.Steps;
import muster.testing.CampaignFigures;
import muster.testing.TestCampaign;
import muster.testing.TestWhy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Explanations, as a player reads them. */
class WhyTest {
    private static final String ROME = "country:rome";
    private static final String LEGIONS = "force:army-1-capua";

    private static TestCampaign war(String fields) {
        return TestCampaign.of(TestCampaign.namedSetup(fields), 1, false);
    }

    /** Rome marches for Zama, and loses 5 to 2 at Cannae. */
    private static TestCampaign afterCannae(TestCampaign war) {
        return war.put("1-carthago", "cannae")
                .round("rome", march("1-capua", "cannae", "zama"))
                .settle("cannae", "carthage", "rome:5,carthage:2");
    }

    private static List<String> why(TestCampaign war, String seat, String figure, String of) {
        return CampaignFigures.why(war).texts(seat, figure, of);
    }

    private static String refusal(TestCampaign war, String seat, String figure, String of) {
        var refusal = catchThrowableOfType(Refusal.class, () -> why(war, seat, figure, of));
        return refusal.code() + " " + refusal.detail();
    }

    @Test
    void whyIsMyPoolSeven() {
        var war = afterCannae(war("rules:{poolPerCity:4}"));
        war.send("umpire", "{type:'amend',reason:'Miscounted',change:{type:'set-pool',country:'rome',pool:7}}");

        assertThat(why(war, "rome", "pool", ROME))
                .containsExactly(
                        "2 unsacked cities give 8.",
                        "Lost 5 at Cannae, of which half, rounded down, come back: 10.",
                        "Amended by the umpire (\"Miscounted\"): 7.");
    }

    @Test
    void aScoreIsItsPrestigesStepsAndThenItsCities() {
        assertThat(why(afterCannae(war("")).holdUntil(2), "rome", "score", "country:carthage"))
                .startsWith("Its prestige, brought forward from year 1: 3.");
        assertThat(why(afterCannae(war("start:{prestige:{carthage:1}}")), "rome", "score", "country:carthage"))
                .containsExactly(
                        "Its prestige starts at 0.",
                        "The set-up gives 1.",
                        "Won the battle of Cannae, where the enemy lost 5 elements against its own 2, and the difference gives 3: 4.",
                        "Its score starts from its prestige: 4.",
                        "2 cities at 3 each give 6: 10.");
    }

    @Test
    void aCorrectedResultSaysWhatWasDueBeforeItIsBooked() {
        var war = afterCannae(war(""));
        war.send(
                "umpire",
                "{type:'correct-result',battle:'war-"
                        + war.play()
                                .battles()
                                .since(1)
                                .findFirst()
                                .orElseThrow()
                                .key() + "',winner:'rome',losses:{rome:2,carthage:5},reason:'The wrong way round'}");

        assertThat(why(war, "rome", "pool", ROME))
                .endsWith(
                        "By the corrected result it lost 2 at Cannae, of which half come back, so it is due 1 where it had 2: 6.",
                        "Amended by the umpire (\"The wrong way round\"): 5.");
        assertThat(why(war, "rome", "strength", LEGIONS))
                .containsExactly(
                        "Took the field at Capua with a strength of 12.", "Lost 5 in the battle of Cannae: 7.",
                        "The battle of Cannae was corrected, and its loss there is 2 where it was 5: 7.",
                                "Amended by the umpire (\"The wrong way round\"): 10.");
    }

    @Test
    void afterARerunOnlyTheCorrectedStoryIsTold() {
        var war = afterCannae(war("fog:true"));
        var battle =
                war.play().battles().since(1).findFirst().orElseThrow().key().within("war");
        war.holdUntil(2)
                .send(
                        "umpire",
                        "{type:'rerun',reason:'r',edits:[{type:'result',battle:'" + battle
                                + "',winner:'rome',losses:{rome:2,carthage:5}}]}");
        var why = CampaignFigures.why(war);
        var question = TestWhy.question("prestige", ROME);

        var first = why.ask(new Seat("gauls"), question, war.head()).steps().get(0);

        assertThat(first.text()).isEqualTo("Brought forward from year 1: 3.");
        assertThat(why.ask(new Seat("gauls"), question, first.entry()).steps())
                .map(ExplanationStep::text)
                .filteredOn(step -> step.contains("Cannae"))
                .singleElement()
                .asString()
                .startsWith("Won");
        for (int at = 1; at <= war.head(); at++) {
            why.check(new Seat("gauls"), at);
        }
    }

    @Test
    void underFogAnEarlierYearIsBroughtForwardAndItsEntryLeadsToTheWholeOfIt() {
        var war =
                afterCannae(war("fog:true")).holdUntil(2).amend("{type:'set-prestige',country:'carthage',prestige:9}");
        var why = CampaignFigures.why(war);
        var question = TestWhy.question("prestige", "country:carthage");

        var now = why.ask(new Seat("gauls"), question, war.head()).steps();

        assertThat(now)
                .map(ExplanationStep::text)
                .containsExactly(
                        "Brought forward from year 1: 3.", "Fog hides this year's prestige until the year ends: 3.");
        assertThat(why.ask(new Seat("gauls"), question, now.get(0).entry()).steps())
                .last()
                .extracting(ExplanationStep::text)
                .asString()
                .startsWith("Won the battle of Cannae");
    }

    @Test
    void aHiddenForceIsRefusedInTheWordsForOneThatNeverWas() {
        var war = war("fog:true");

        assertThat(refusal(war, "gauls", "strength", "force:army-1-utica"))
                .isEqualTo(
                        refusal(war, "gauls", "strength", "force:army-1-zama").replace("zama", "utica"));
        assertThat(refusal(war, "gauls", "pool", ROME))
                .isEqualTo(refusal(war, "gauls", "gold", ROME).replace("gold", "pool"))
                .contains("It has prestige, score");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 140})
    void voidedPlayDoesNotCountHoweverLongItWas(int entries) {
        var war = war("").amend("{type:'set-pool',country:'rome',pool:7}");
        int kept = war.head();
        IntStream.range(0, entries).forEach(pool -> war.amend("{type:'set-pool',country:'rome',pool:" + pool + "}"));
        war.send("umpire", "{type:'rewind',to:" + kept + ",reason:'r'}");
        war.amend("{type:'set-pool',country:'rome',pool:1}");

        assertThat(why(war, "rome", "pool", ROME))
                .containsExactly(
                        "2 unsacked cities give 4.",
                        "Amended by the umpire (\"For the test\"): 7.",
                        "Amended by the umpire (\"For the test\"): 1.");
    }

    @Test
    void aCounterNamesItsRuleAndAFormulaItsTerms() {
        var war = war("""
                systems:{'house-rules':{counters:[{id:'gold',name:'Gold',on:'country',start:5},{id:'cities',on:'campaign'},{id:'position',on:'army',start:2}],
                 rules:[{id:'taxes',when:'round-start',each:'country',do:[{type:'add',counter:'gold',amount:2},{type:'add',counter:'pool',amount:1}]}],
                 formulas:{garrison:'value + country.gold'}}}""");

        assertThat(why(war, "rome", "gold", ROME)).containsExactly("Gold starts at 5.", "\"taxes\" adds 2: 7.");
        assertThat(why(war, "rome", "pool", ROME)).endsWith("By the house rule \"taxes\", 1 more: 5.");
        assertThat(why(war, "rome", "garrison", "place:capua"))
                .containsExactly(
                        "A city's garrison: 4.",
                        "By the house rules' formula \"value + country.gold\", where value is 4 and country.gold is 7: 11.");
        assertThat(why(war, "rome", "cities", null)).containsExactly("cities starts at 0.");
        assertThat(why(war, "rome", "counter:position", LEGIONS)).containsExactly("position starts at 2.");
    }

    @Test
    void theOldestOfVeryManyStepsAreBroughtForward() {
        var steps = new Steps();
        IntStream.rangeClosed(1, 501).forEach(n -> steps.add("One more", Shown.of(n), n));

        assertThat(steps.all())
                .hasSize(252)
                .first()
                .isEqualTo(new ExplanationStep("Brought forward: 250.", new Scalar(250), null, 250, true));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void whyDidMyArmyStopThere(int rules) {
        var war = afterCannae(TestCampaign.of(TestCampaign.namedSetup(""), 1, false, rules));

        assertThat(why(war, "rome", "position", LEGIONS))
                .containsExactly(
                        "It stood at Capua.",
                        "The order for the spring of year 1: Army of Capua (Rome) marches to Cannae, then Zama.",
                        "Army of Capua (Rome) marched from Capua to Cannae.",
                        "Army of Capua (Rome) got no further than Cannae. It met the troops of Carthage there, and a march ends where it meets the enemy.",
                        "Carthage won the battle of Cannae: Rome lost 5 and Carthage lost 2.",
                        "Army of Capua (Rome) retreated to Capua.");
        assertThat(why(war, "gauls", "position", LEGIONS))
                .noneMatch(step -> step.contains("Zama"))
                .last()
                .asString()
                .contains("secret until the year ends");
        assertThat(why(war.holdUntil(2), "gauls", "position", LEGIONS))
                .anyMatch(step -> step.contains("got no further"))
                .endsWith("It disbanded as the new year began.");
    }
}
