package muster.campaign.clubs;

import static muster.testing.Quoted.each;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DespertaFerresTest extends Club {

    DespertaFerresTest() {
        super("desperta-ferres");
    }

    private void attackValencia() {
        war.send("aragon", "{type:'declare-war',on:'granada'}");
        orders("aragon", march("1-zaragoza", "valencia"));
    }

    private void takeValencia() {
        quarters();
        attackValencia();
        fight("aragon", "losses:{aragon:7,granada:4}");
    }

    private void winter() {
        while (war.play().year() == 1) {
            orders();
        }
        quarters();
    }

    private List<Integer> armies() {
        return Stream.of("castile", "aragon", "granada")
                .map(country -> war.places("armies", country).size())
                .toList();
    }

    private List<String> orderOfPlay() {
        return war.view("spectator")
                .get("orderOfPlay")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    @Test
    void aragonTakesValenciaAndMurciaWhileCastileFailsBeforeGranada() {
        takeValencia();
        act("castile", "spy", "target:'granada'");
        war.send("castile", "{type:'send-letter',to:['aragon'],text:'Murcia is yours if Granada is mine.'}");
        war.send("castile", "{type:'declare-war',on:'granada'}");
        orders("castile", march("1-burgos", "toledo", "granada"));
        fight("granada", "losses:{castile:5,granada:2}");
        winter();

        act("aragon", "spy", "target:'granada'");
        orders("aragon", march("1-zaragoza", "murcia") + "," + march("2-zaragoza", "valencia"));
        fight("aragon", "losses:{aragon:1,granada:4}");
        orders("granada", march("1-granada", "murcia"));
        fight("aragon", "losses:{aragon:2,granada:4}");
        orders();

        assertThat(owners("valencia", "murcia", "granada")).containsExactly("aragon", "aragon", "granada");
        assertThat(winners()).containsExactly("aragon");
        assertThat(war.events("spectator", "Announced"))
                .as("three realms in six reports")
                .hasSize(18);
    }

    @ParameterizedTest
    @ValueSource(strings = {"aragon", "granada"})
    @Shows("provinces")
    void aProvinceGoesToWhoeverWinsItsBattle(String winner) {
        quarters();
        attackValencia();

        fight(winner, "losses:{aragon:2,granada:2}");

        assertThat(war.owner("valencia")).isEqualTo(winner);
    }

    @Test
    @Shows("lists of 12")
    void eachArmyIsItsRealmsListOfTwelve() {
        assertThat(List.of("1-burgos", "1-burgos.2"))
                .allSatisfy(army -> assertThat(
                                String.join(" ", each(war.army(army).get("elements"), "element")))
                        .isEqualTo("Kn Kn Kn Kn LH LH Sp Sp Sp Cb Ps Ps"));
    }

    @Test
    @Shows("full strength each winter")
    void winterRestoresEveryArmyEvenOneThatWasWipedOut() {
        quarters("granada", "valencia");
        attackValencia();
        fight("aragon", "losses:{aragon:7,granada:12}");
        assertThat(List.of(war.strength("1-zaragoza"), war.strength("1-granada")))
                .containsExactly(5, 0);

        winter();

        assertThat(List.of(war.strength("1-zaragoza"), war.strength("1-granada")))
                .containsExactly(12, 12);
    }

    @Test
    @Shows("a default for the late")
    void aLatePlayerHoldsOrPlaysHisDraft() {
        quarters();
        war.send("castile", submit(march("1-burgos", "leon")));
        war.send("aragon", "{type:'save-draft',orders:[" + march("1-zaragoza", "barcelona") + "]}");

        waitForTheDeadline();

        assertThat(List.of(now(), war.at("1-burgos"), war.at("1-zaragoza"), war.at("1-granada")))
                .containsExactly("1 summer", "leon", "barcelona", "granada");
    }

    @Test
    @Shows("private diplomacy")
    void aLetterStaysPrivateEvenAfterTheYearOpens() {
        quarters();

        war.send("castile", "{type:'send-letter',to:['aragon'],text:'Strike in spring.'}");
        winter();

        assertThat(war.log("aragon").toString()).contains("Strike in spring.");
        assertThat(war.log("granada").toString()).doesNotContain("Strike in spring.");
    }

    @Test
    @Shows("a month to a season")
    void eachSeasonRunsToTheNextMonthsFirstWednesday() {
        quarters();
        assertThat(now() + " " + deadline()).isEqualTo("1 spring 2026-04-01T18:00:00Z");

        waitForTheDeadline();

        assertThat(now() + " " + deadline()).isEqualTo("1 summer 2026-05-06T18:00:00Z");
    }

    @Test
    @Shows("one army, and one more for each three provinces")
    void aThirdProvinceBringsASecondArmyAndItsLossTakesItAway() {
        takeValencia();
        assertThat(armies()).containsExactly(2, 1, 2);
        assertThat(war.code(
                        "aragon", "{type:'split-army',army:'army-1-zaragoza',name:'Wing',units:['army-1-zaragoza-2']}"))
                .isEqualTo("too-many-armies");

        winter();

        assertThat(armies()).containsExactly(2, 2, 1);
    }

    @Test
    @Shows("placing armies before spring")
    void armiesArePlacedInTheirOwnProvincesBeforeOrdersOpen() {
        assertThat(war.code("castile", submit(""))).isEqualTo("answer-awaited");
        assertThat(war.code("castile", "{type:'place-armies',at:{'army-1-burgos':'valencia'}}"))
                .isEqualTo("not-your-city");

        war.send("castile", "{type:'place-armies',at:{'army-1-burgos':'toledo','army-1-burgos.2':'leon'}}");
        quarters();

        assertThat(war.places("armies", "castile")).containsExactly("toledo", "leon");
    }

    @ParameterizedTest
    @CsvSource({"3,Granada and Granada", "2,Toledo and Toledo"})
    @Shows("spies whose reports may be false")
    void aSpyLiesOnAHiddenOneOrTwo(int roll, String report) {
        quarters();
        assertThat(each(war.view("aragon").get("armies"), "country")).doesNotContain("granada");
        war.rolls(roll, 2);

        act("aragon", "spy", "target:'granada'");

        assertThat(each(war.events("aragon", "CountryTold"), "text"))
                .containsExactly("Your spy has the armies of Granada at " + report + ".");
        assertThat(war.log("aragon")).allMatch(entry -> entry.get("rolls").isEmpty());
        assertThat(war.events("granada", "CountryTold")).isEmpty();
    }

    @Test
    @Shows("declared war")
    void anAttackNeedsADeclaration() {
        quarters();
        assertThat(barred("aragon", march("1-zaragoza", "valencia"))).contains("at peace");

        attackValencia();

        assertThat(each(war.view("granada").get("battles"), "place")).containsExactly("valencia");
    }

    @Test
    @Shows("order of play by last season's success")
    void theMostSuccessfulMovesFirstForOneSeason() {
        takeValencia();
        assertThat(orderOfPlay()).containsExactly("aragon", "castile", "granada");

        orders("granada", march("1-granada", "murcia", "valencia"));
        fight("granada", "losses:{aragon:2}");
        assertThat(orderOfPlay()).containsExactly("granada", "castile", "aragon");
    }

    @Test
    @Shows("a monthly report")
    void eachSeasonEndsWithAPublicReport() {
        takeValencia();
        orders();

        assertThat(each(war.events("spectator", "Announced"), "text"))
                .hasSize(6)
                .contains(
                        "The spring report: Aragon holds Zaragoza, Barcelona and Valencia. Battles won: 1. Provinces gained: 1.",
                        "The spring report: Granada holds Murcia and Granada. Battles won: 0. Provinces gained: -1.",
                        "The summer report: Aragon holds Zaragoza, Barcelona and Valencia. Battles won: 0. Provinces gained: 0.");
    }
}
