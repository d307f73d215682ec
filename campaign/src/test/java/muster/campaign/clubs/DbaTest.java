package muster.campaign.clubs;

import static muster.testing.Quoted.each;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import muster.game.Refusal;
import muster.testing.Quoted;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DbaTest extends Club {
    private static final String SAIL = "{type:'sail',fleet:'fleet-1-carthago',to:'lilybaeum',army:'army-1-carthago'}";

    DbaTest() {
        super("dba");
    }

    /** The Gauls come down to Placentia, and Rome attacks them there. */
    private void meetAtPlacentia(String carthagesOrders) {
        quarters();
        orders(
                "gauls",
                march("1-mediolanum", "placentia"),
                "rome",
                march("1-roma", "placentia"),
                "carthage",
                carthagesOrders);
    }

    private void besiegeMessana(int roll) {
        quarters("rome", "rhegium");
        war.send("rome", "{type:'declare-war',on:'syracuse'}");
        war.rolls(roll);
        orders("rome", march("1-roma", "messana"));
    }

    @Test
    void romeSubduesTheGaulsAndThenDrivesCarthageFromMessana() {
        meetAtPlacentia(SAIL);
        war.rolls(1, 2);
        fight("rome", "losses:{rome:1,gauls:4},reports:{gauls:{campLost:1}}");
        orders("rome", march("1-roma", "mediolanum"), "carthage", march("1-carthago", "enna"));
        war.rolls(3);
        war.send("gauls", "{type:'stand-siege',place:'mediolanum'}");
        war.send("carthage", "{type:'declare-war',on:'syracuse'}");
        war.rolls(5, 5);
        orders("carthage", march("1-carthago", "messana"));
        war.send("gauls", "{type:'recruit',units:[{unit:'army-1-mediolanum-1'},{unit:'army-1-mediolanum-2'}]}");
        assertThat(now() + " " + war.owner("messana")).isEqualTo("2 spring carthage");

        quarters("rome", "rhegium");
        orders("rome", march("1-roma", "messana"));
        war.send("carthage", "{type:'give-battle',place:'messana'}");
        war.rolls(2);
        fight("rome", "losses:{rome:2,carthage:4}");
        war.rolls(4);
        orders();
        war.send("carthage", "{type:'offer-peace',to:'rome'}");
        war.send("rome", "{type:'offer-peace',to:'carthage'}");
        orders();

        assertThat(winners()).containsExactly("rome");
        assertThat(figure("rome", "score"))
                .as("prestige, four cities and a tributary's one")
                .isEqualTo(7 + 4 * 3 + 2);
    }

    @Test
    @Shows("a map of nodes")
    void armiesMarchFromNodeToNodeAlongRoads() {
        quarters();
        assertThat(barred("rome", march("1-roma", "rhegium"))).contains("No road");

        orders("rome", march("1-roma", "capua", "rhegium"));

        assertThat(war.at("1-roma")).isEqualTo("rhegium");
    }

    @Test
    @Shows("three seasons")
    void aYearHasThreeSeasons() {
        quarters();
        for (var next : List.of("1 summer", "1 autumn", "2 spring")) {
            orders();
            assertThat(now()).isEqualTo(next);
        }
    }

    @Test
    @Shows("lists of 12")
    void anArmyIsItsListOfTwelveElements() {
        assertThat(String.join(" ", each(war.army("1-roma").get("elements"), "element")))
                .isEqualTo("Cv Cv Bd Bd Bd Bd Bd Bd Sp Sp Ps Ps");

        var setup = setup("dba");
        setup.withObject("/countries/1").put("army", "13x4Bd");
        assertThatThrownBy(() -> TestCampaign.opening(setup))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("must have 12");
    }

    @Test
    @Shows("one field army")
    void threeCitiesFieldOneArmyThatCannotBeSplit() {
        quarters();

        assertThat(war.places("armies", "rome")).containsExactly("roma");
        assertThat(war.code("rome", "{type:'split-army',army:'army-1-roma',name:'Wing',units:['army-1-roma-12']}"))
                .isEqualTo("too-many-armies");
    }

    @ParameterizedTest
    @CsvSource({"1,3", "4,0"})
    @Shows("prestige for excess losses")
    void theWinnerGainsPrestigeForTheEnemysExcessLosses(int ownLosses, int prestige) {
        meetAtPlacentia("");

        fight("rome", "losses:{gauls:4,rome:" + ownLosses + "}");

        assertThat(figure("rome", "prestige")).isEqualTo(prestige);
    }

    @ParameterizedTest
    @CsvSource({"rome,placentia,mediolanum", "gauls,roma,placentia"})
    @Shows("retreats")
    void theLoserRetreats(String winner, String romans, String gauls) {
        meetAtPlacentia("");

        fight(winner, "losses:{gauls:2,rome:2}");

        assertThat(List.of(war.at("1-roma"), war.at("1-mediolanum"))).containsExactly(romans, gauls);
    }

    @ParameterizedTest
    @CsvSource({"false,0,1,11", "true,0,3,9", "false,1,3,9", "true,1,5,9"})
    @Shows({"prestige for a general or camp", "two more losses for either"})
    void aLostGeneralOrCampGivesPrestigeAndCostsTwoMoreElements(boolean general, int camp, int prestige, int left) {
        meetAtPlacentia("");

        fight(
                "rome",
                "destroyed:{gauls:['army-1-mediolanum-%d']},reports:{gauls:{campLost:%d}}"
                        .formatted(general ? 1 : 2, camp));

        assertThat(figure("rome", "prestige")).isEqualTo(prestige);
        assertThat(war.strength("1-mediolanum")).isEqualTo(left);
    }

    @Test
    @Shows("a reserve and winter recruiting")
    void lossesWaitInTheReserveAndWinterBringsBackOneForACityAndOneForTheCapital() {
        meetAtPlacentia("");
        fight("rome", "losses:{gauls:4,rome:3}");
        orders();
        assertThat(war.system("gauls", "standing-armies").at("/reserve/gauls")).hasSize(4);
        orders();

        var recruit = "{type:'recruit',units:[{unit:'army-1-mediolanum-9'},{unit:'army-1-mediolanum-12'}%s]}";
        assertThat(war.code("gauls", recruit.formatted(",{unit:'army-1-mediolanum-10'}")))
                .isEqualTo("too-few-recruits");
        war.send("gauls", recruit.formatted(""));

        assertThat(List.of(war.strength("1-mediolanum"), war.strength("1-roma")))
                .containsExactly(10, 12);
    }

    @ParameterizedTest
    @CsvSource({"5,rome,12", "4,syracuse,11"})
    @Shows({"the siege roll", "a failed siege costs an element"})
    void aSiegeTakesTheCityOnAFiveOrCostsAnElement(int roll, String owner, int left) {
        besiegeMessana(roll);

        assertThat(war.owner("messana")).isEqualTo(owner);
        assertThat(war.strength("1-roma")).isEqualTo(left);
    }

    @ParameterizedTest
    @CsvSource({"spring,1,9", "spring,2,12", "summer,1,12"})
    @Shows("storms cost elements")
    void outsideSummerAOneAtSeaCostsElements(String season, int roll, int left) {
        quarters();
        if (season.equals("summer")) {
            orders();
        }
        war.rolls(roll, 3);

        orders("carthage", SAIL);

        assertThat(war.at("1-carthago")).isEqualTo("lilybaeum");
        assertThat(war.strength("1-carthago")).isEqualTo(left);
    }

    @Test
    @Shows("tributaries")
    void aRealmWhoseCapitalFallsPlaysOnAndAttacksOnlyWithLeave() {
        quarters("rome", "rhegium");
        war.rolls(5);
        orders("gauls", march("1-mediolanum", "placentia", "roma"));
        assertThat(war.system("rome", "tributaries").get("overlords")).isEqualTo(Quoted.json("{rome:'gauls'}"));
        assertThat(war.owner("roma")).isEqualTo("rome");
        assertThat(stance("rome", "carthage")).isEqualTo("forbidden");

        war.send("gauls", "{type:'permit-attack',tributary:'rome',on:'carthage'}");

        assertThat(stance("rome", "carthage")).isEqualTo("hostile");
    }

    private String stance(String country, String toward) {
        return Quoted.byId(war.view(country).get("countries"), toward)
                .get("stance")
                .asText();
    }

    @ParameterizedTest
    @CsvSource({"6,15", "5,12"})
    @Shows("contingents")
    void anAllySendsUpToThreeElementsWhichArriveOnASix(int roll, int atTheTable) {
        quarters("rome", "rhegium", "carthage", "lilybaeum");
        war.send("rome", "{type:'offer-alliance',to:'syracuse'}");
        war.send("syracuse", "{type:'offer-alliance',to:'rome'}");
        orders("carthage", march("1-carthago", "enna"));
        orders("rome", march("1-roma", "messana", "enna"));

        var send =
                "{type:'send-contingent',place:'enna',army:'army-1-syracusae',units:['army-1-syracusae-2','army-1-syracusae-3','army-1-syracusae-4'%s]}";
        assertThat(war.code("syracuse", send.formatted(",'army-1-syracusae-5'")))
                .isEqualTo("contingent-too-large");
        war.send("syracuse", send.formatted(""));

        assertThat(attackersAfterRolling(roll)).isEqualTo(atTheTable);
    }

    @Test
    @Shows("declared war and peace")
    void aCityIsAttackedOnlyBetweenADeclarationAndAPeace() {
        quarters("rome", "rhegium");
        assertThat(barred("rome", march("1-roma", "messana"))).contains("at peace");

        besiegeMessana(5);
        war.send("syracuse", "{type:'offer-peace',to:'rome'}");
        orders();
        assertThat(stance("rome", "syracuse")).as("while only one has offered").isEqualTo("hostile");
        war.send("rome", "{type:'offer-peace',to:'syracuse'}");
        orders();
        quarters();

        assertThat(war.owner("messana")).isEqualTo("rome");
        assertThat(barred("rome", march("1-roma", "syracusae"))).contains("at peace");
    }

    @Test
    @Shows("supply")
    void anArmyThatIsCutOffLosesAnElementEachSeason() {
        quarters("rome", "rhegium");
        war.send("syracuse", "{type:'grant-passage',to:'rome'}");
        orders("rome", march("1-roma", "messana", "enna"));
        assertThat(war.strength("1-roma")).isEqualTo(12);

        war.send("syracuse", "{type:'withdraw-passage',to:'rome'}");
        orders();

        assertThat(war.strength("1-roma")).isEqualTo(11);
    }

    @Test
    @Shows("each player's turn settled before the next")
    void carthageSailsOnlyOnceRomesBattleIsSettled() {
        meetAtPlacentia(SAIL);
        assertThat(war.at("1-carthago")).isEqualTo("carthago");
        war.rolls(6);

        fight("rome", "losses:{gauls:4}");

        assertThat(war.at("1-carthago")).isEqualTo("lilybaeum");
    }
}
