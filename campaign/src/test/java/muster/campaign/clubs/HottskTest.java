package muster.campaign.clubs;

import static muster.testing.Quoted.each;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import muster.game.Seat;
import muster.testing.Quoted;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HottskTest extends Club {

    HottskTest() {
        super("hottsk");
    }

    private int points(String army) {
        return war.army(army)
                .path("elements")
                .valueStream()
                .mapToInt(element -> element.at("/unit/points").asInt())
                .sum();
    }

    private void allyAgainstTheOrcs() {
        war.send("elves", "{type:'offer-alliance',to:'dwarfs'}");
        war.send("dwarfs", "{type:'offer-alliance',to:'elves'}");
    }

    /** The Elves make for Ashfield, and run into the Orcs on the heath. */
    private void meetOnTheHeath() {
        orders("orcs", march("orcs", "heath"), "elves", march("elves", "heath", "ashfield"));
    }

    private String sendDwarfs(int units) {
        var all = each(war.army("dwarfs").get("elements"), "id");
        return "{type:'send-contingent',place:'heath',army:'army-dwarfs',units:['"
                + String.join("','", all.subList(all.size() - units, all.size())) + "']}";
    }

    private void besiegeAshfield(String orcsAt, int roll) {
        quarters("elves", "glade", "orcs", orcsAt);
        war.rolls(roll);
        orders("elves", march("elves", "heath", "ashfield"));
    }

    @Test
    void theElvesAndDwarfsBeatTheOrcsAndThenKnockThemOut() {
        quarters("elves", "glade", "orcs", "ashfield", "dwarfs", "gap");
        allyAgainstTheOrcs();
        orders();
        meetOnTheHeath();
        war.send("dwarfs", sendDwarfs(2));
        fight("elves", "losses:{elves:2,orcs:7}");
        orders("elves", march("elves", "ashfield"));
        war.rolls(3);
        war.send("orcs", "{type:'stand-siege',place:'ashfield'}");
        war.defaults();
        assertThat(now() + " " + points("elves")).isEqualTo("2 spring 24");

        war.rolls(4, 3, 5, 5);
        orders(
                "elves",
                march("elves", "silverwood", "isle"),
                "orcs",
                march("orcs", "blackspire"),
                "dwarfs",
                march("dwarfs", "heath"));
        orders("elves", march("elves", "mire"), "dwarfs", march("dwarfs", "ashfield"));
        orders("dwarfs", march("dwarfs", "blackspire"));
        war.rolls(6);
        war.send("orcs", "{type:'stand-siege',place:'blackspire'}");

        assertThat(owners("mire", "ashfield", "blackspire", "pits"))
                .containsExactly("elves", "dwarfs", "dwarfs", "independents");
        assertThat(winners()).containsExactly("elves");
    }

    @Test
    @Shows({"regions and routes", "two stages"})
    void anArmyGoesTwoStagesAlongTheRoutes() {
        quarters();
        assertThat(barred("elves", march("elves", "heath"))).contains("No road");
        assertThat(barred("elves", march("elves", "glade", "heath", "ashfield")))
                .contains("2 roads at most");

        orders("elves", march("elves", "glade", "heath"));

        assertThat(war.at("elves")).isEqualTo("heath");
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
    @Shows("secret orders")
    void ordersAreHiddenFromTheOtherRealms() {
        quarters();

        war.send("elves", submit(march("elves", "glade")));

        assertThat(war.view("elves").at("/orders/elves")).hasSize(1);
        assertThat(war.view("orcs").get("orders")).isEmpty();
        assertThat(war.events("orcs", "OrdersSealed")).isEmpty();
    }

    @Test
    @Shows("passage by consent")
    void anArmyPassesThroughAnotherRealmOnlyWithItsConsent() {
        quarters("elves", "glade");
        assertThat(barred("elves", march("elves", "gap", "heath"))).contains("at peace");

        war.send("dwarfs", "{type:'grant-passage',to:'elves'}");
        orders("elves", march("elves", "gap", "heath"));

        assertThat(war.at("elves")).isEqualTo("heath");
    }

    @Test
    @Shows("orders on Monday and battles on Wednesday")
    void ordersCloseOnMondayAndBattlesOnWednesday() {
        quarters("elves", "glade", "orcs", "ashfield");
        war.send("orcs", submit(march("orcs", "heath")));
        war.send("elves", submit(march("elves", "heath")));
        assertThat(deadline()).as("a Monday").isEqualTo("2026-03-09T20:00:00Z");

        waitForTheDeadline();
        var battle = battle();
        assertThat(deadline()).as("the Wednesday after").isEqualTo("2026-03-11T23:00:00Z");
        waitForTheDeadline();

        assertThat(battle.over()).isTrue();
        assertThat(now() + " " + deadline()).isEqualTo("1 summer 2026-03-16T20:00:00Z");
    }

    @Test
    @Shows("contact halts a march")
    void anArmyThatMeetsTheEnemyGoesNoFurther() {
        quarters("elves", "glade", "orcs", "ashfield");

        meetOnTheHeath();

        assertThat(war.at("elves")).isEqualTo("heath");
        assertThat(each(war.view("elves").get("battles"), "place")).containsExactly("heath");
    }

    @Test
    @Shows("diplomacy")
    void realmsWriteInPrivateAndAllyInPublic() {
        quarters();

        war.send("elves", "{type:'send-letter',to:['dwarfs'],text:'Stand with us.'}");
        allyAgainstTheOrcs();
        assertThat(war.view("orcs").get("alliances")).isEmpty();
        orders();

        assertThat(war.log("dwarfs").toString()).contains("Stand with us.");
        assertThat(war.log("orcs").toString()).doesNotContain("Stand with us.");
        assertThat(war.view("orcs").get("alliances")).hasSize(1);
    }

    @Test
    @Shows("one field army")
    void fourProvincesFieldOneArmyThatCannotBeSplit() {
        quarters();

        assertThat(war.places("armies", "orcs")).hasSize(1);
        assertThat(war.code(
                        "orcs",
                        "{type:'split-army',army:'army-orcs',name:'Raiders',units:["
                                + war.army("orcs").at("/elements/1/id") + "]}"))
                .isEqualTo("too-many-armies");
    }

    @Test
    @Shows("a secret starting province")
    void nobodyLearnsWhereAnArmyStartsUntilAllHaveChosen() {
        assertThat(war.code("orcs", "{type:'place-armies',at:{'army-orcs':'heath'}}"))
                .isEqualTo("not-your-city");
        war.send("orcs", "{type:'place-armies',at:{'army-orcs':'mire'}}");
        assertThat(war.at("orcs")).isEqualTo("blackspire");
        assertThat(war.system("elves", "standing-armies").get("quarters")).isEmpty();
        assertThat(war.events("elves", "QuartersSealed")).isEmpty();

        quarters();

        assertThat(war.at("orcs")).isEqualTo("mire");
    }

    @ParameterizedTest
    @CsvSource({"5,elves", "4,orcs"})
    @Shows("siege rolls")
    void aProvinceFallsOnAFive(int roll, String owner) {
        besiegeAshfield("mire", roll);

        assertThat(war.owner("ashfield")).isEqualTo(owner);
    }

    @Test
    @Shows("a die for each sea stage")
    void eachStageBySeaTakesADieAndAOneCostsPoints() {
        quarters("orcs", "pits");
        war.rolls(2, 1, 4, 6);

        orders("elves", march("elves", "isle", "mire"), "orcs", march("orcs", "blackspire"));

        assertThat(each(war.events("elves", "HouseDiceRolled"), "as")).containsExactly("sea", "sea", "drowned");
        assertThat(points("elves")).isEqualTo(24 - 4);
    }

    @ParameterizedTest
    @CsvSource({"'','',18", "blackspire,'',14", "blackspire,pits,12"})
    @Shows("2d6 points lost for each hostile province on the way to winter quarters")
    void theMarchHomeCostsTwoDiceOfPointsForEachHostileProvince(String summer, String autumn, int left) {
        besiegeAshfield("mire", 1);
        war.rolls(1);
        orders("elves", summer.isEmpty() ? "" : march("elves", summer));
        war.rolls(1, 1, 3, 1, 1);

        orders("elves", autumn.isEmpty() ? "" : march("elves", autumn));

        assertThat(war.at("elves")).isEqualTo("glade");
        // Three failed sieges cost 6 points, and winter gives 6 back.
        war.defaults();
        assertThat(points("elves")).isEqualTo(left + 6);
    }

    @Test
    @Shows("winter rebuilding")
    void winterRebuildsTwoPointsForEachProvinceAndTwoForTheCapital() {
        quarters("elves", "glade", "orcs", "ashfield");
        meetOnTheHeath();
        fight("orcs", "losses:{elves:6,orcs:4}");
        orders();
        assertThat(List.of(points("elves"), points("orcs"))).containsExactly(12, 20);

        orders();
        war.defaults();

        assertThat(List.of(points("elves"), points("orcs"))).containsExactly(12 + 6, 24);
    }

    @Test
    @Shows("tributaries")
    void aRealmThatLosesItsCapitalButNotItsArmyPlaysOnAsATributary() {
        besiegeAshfield("mire", 5);
        war.rolls(5);

        orders("elves", march("elves", "blackspire"));

        assertThat(war.system("orcs", "tributaries").get("overlords")).isEqualTo(Quoted.json("{orcs:'elves'}"));
        assertThat(owners("blackspire", "pits", "mire")).containsOnly("orcs");
    }

    @Test
    @Shows("a realm that is knocked out turns independent")
    void aRealmThatLosesBothIsOutAndItsProvincesTurnIndependent() {
        besiegeAshfield("blackspire", 5);
        orders("elves", march("elves", "blackspire"));
        war.rolls(6);

        war.send("orcs", "{type:'stand-siege',place:'blackspire'}");
        orders();

        assertThat(owners("blackspire", "pits", "mire")).containsExactly("elves", "independents", "independents");
        assertThat(war.country("orcs").get("out").asBoolean()).isTrue();
    }

    @Test
    @Shows("24 points of fantasy troops")
    void armiesOfTwentyFourPointsComeToTheTableAsTheirOwnTroops() {
        quarters("elves", "glade", "orcs", "ashfield");

        meetOnTheHeath();

        var sides = battle().view(Seat.UMPIRE).get("sides");
        assertThat(sides)
                .hasSize(2)
                .allSatisfy(side -> assertThat(side.get("units")
                                .valueStream()
                                .mapToInt(unit -> unit.at("/traits/points").asInt())
                                .sum())
                        .isEqualTo(24));
        assertThat(each(Quoted.byId(sides, "orcs").get("units"), "name")).contains("Dragon", "Behemoth");
    }

    @Test
    @Shows("simultaneous moves")
    void anArmyStepsOutAsTheEnemyStepsInThoughTheEnemyIsFirstInTheOrder() {
        quarters("elves", "glade", "orcs", "ashfield");
        orders("elves", march("elves", "heath"));

        orders("orcs", march("orcs", "heath"), "elves", march("elves", "glade"));

        assertThat(List.of(war.at("orcs"), war.at("elves"), now())).containsExactly("heath", "glade", "1 autumn");
    }

    @Test
    @Shows("contingents of 6 points")
    void anAllySendsSixPointsAtMost() {
        quarters("elves", "glade", "orcs", "ashfield");
        allyAgainstTheOrcs();
        orders();
        meetOnTheHeath();

        assertThat(war.refusal("dwarfs", sendDwarfs(3)).detail()).contains("6 points at most, not 8");
        war.send("dwarfs", sendDwarfs(2));

        assertThat(each(staging().at("/detachments/0/units"), "name")).containsExactly("Artillery 1", "Artillery 2");
    }
}
