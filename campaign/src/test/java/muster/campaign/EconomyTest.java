package muster.campaign;

import static muster.testing.Quoted.each;
import static muster.testing.TestCampaign.march;
import static muster.testing.TestCampaign.sacking;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import muster.game.Seat;
import muster.testing.Quoted;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.Test;

class EconomyTest {
    private static TestCampaign punicWar() {
        return TestCampaign.of(TestCampaign.bundled("punic-war"), 1, false);
    }

    /** Rome's army from Capua beats Carthage's at Cannae. */
    private static TestCampaign afterCannae(TestCampaign war, String winner, String losses) {
        return war.put("1-carthago", "cannae")
                .round("rome", march("1-capua", "cannae"))
                .settle("cannae", winner, losses);
    }

    @Test
    void eachCityMustersAnArmyOfTwelveAndEachPortAFleetInMapOrder() {
        var war = punicWar();

        assertThat(war.places("armies", "rome"))
                .containsExactly("roma", "capua", "tarentum", "ariminum", "pisae", "lilybaeum");
        assertThat(war.places("fleets", "carthage")).containsExactly("carthago", "carthago-nova", "gades");
        assertThat(each(war.view("rome").get("armies"), "strength")).hasSize(23).containsOnly("12");
        assertThat(each(war.army("1-roma").get("elements"), "element"))
                .containsExactly("Cv", "Cv", "Bd", "Bd", "Bd", "Bd", "Bd", "Bd", "Sp", "Sp", "Ps", "Ps");
        assertThat(war.place("capua").get("garrison").asInt()).isEqualTo(4);
    }

    @Test
    void romeWinsLosingThreeToFiveAndMobilisesWhileCarthageReachesTen() {
        var war = punicWar();
        assertThat(war.country("rome").get("pool").asInt()).isEqualTo(10);
        assertThat(war.country("carthage").get("pool").asInt()).isEqualTo(8);

        afterCannae(war, "rome", "rome:3,carthage:5");

        assertThat(war.events("spectator", "ElementsRecycled"))
                .map(event -> event.get("country").asText() + " " + event.get("destroyed") + " " + event.get("recycled")
                        + " " + event.get("pool"))
                .containsExactly("rome 3 2 12", "carthage 5 2 10");
        assertThat(war.lastEvent("spectator", "ArmyMobilised").get("place").asText())
                .isEqualTo("roma");
        assertThat(war.country("rome").get("pool").asInt()).isZero();
        assertThat(war.country("rome").get("prestige").asInt()).isEqualTo(2);
        assertThat(war.army("1-capua").get("strength").asInt()).isEqualTo(9);
    }

    @Test
    void inADrawBothRoundDown() {
        var war = afterCannae(TestCampaign.small(""), null, "rome:3,carthage:5");

        assertThat(each(war.events("rome", "ElementsRecycled"), "recycled")).containsExactly("1", "2");
        assertThat(each(war.view("rome").get("countries"), "prestige")).containsOnly("0");
    }

    @Test
    void aCountryWithThreePortsThatLosesAllThreeFleetsHasOneThenTwoThenThree() {
        var war = punicWar();
        Stream.of("carthago", "carthago-nova", "gades")
                .forEach(port -> war.amend("{type:'lose-fleet',fleet:'fleet-1-" + port + "'}"));

        assertThat(war.holdUntil(2).places("fleets", "carthage")).containsExactly("carthago");
        assertThat(war.holdUntil(3).places("fleets", "carthage")).containsExactly("carthago", "carthago-nova");
        assertThat(war.holdUntil(4).places("fleets", "carthage")).hasSize(3);
    }

    @Test
    void aPortGainedBringsItsFleetAtOnce() {
        var war = TestCampaign.small("")
                .amend("{type:'lose-fleet',fleet:'fleet-1-roma'}")
                .amend("{type:'set-owner',place:'utica',owner:'rome'}");

        assertThat(war.holdUntil(2).places("fleets", "rome")).containsExactly("roma", "utica");
        assertThat(war.places("fleets", "carthage")).containsExactly("carthago");
    }

    @Test
    void aPoolLapsesAtTheNewYearAndPaysForAnArmyForEachTwelve() {
        var war = TestCampaign.small("")
                .amend("{type:'set-pool',country:'rome',pool:29}")
                .round();

        assertThat(each(war.events("rome", "ArmyMobilised"), "pool")).containsExactly("17", "5");
        assertThat(war.holdUntil(2).country("rome").get("pool").asInt()).isEqualTo(4);
        assertThat(war.places("armies", "rome")).containsExactly("roma", "capua");
    }

    @Test
    void mobilisingWaitsWhileTheCapitalIsLostOrOccupied() {
        var war = TestCampaign.small("")
                .amend("{type:'set-pool',country:'rome',pool:12}")
                .put("1-roma", "capua")
                .put("1-milan", "roma")
                .round();
        assertThat(war.events("rome", "ArmyMobilised")).isEmpty();

        war.put("1-milan", "po")
                .amend("{type:'set-owner',place:'roma',owner:'gauls'}")
                .round();
        assertThat(war.events("rome", "ArmyMobilised")).isEmpty();

        assertThat(war.amend("{type:'set-owner',place:'roma',owner:'rome'}")
                        .round()
                        .events("rome", "ArmyMobilised"))
                .hasSize(1);
    }

    @Test
    void orderedMobilisingTakesTheCommand() {
        var war = TestCampaign.small("rules:{mobilisation:'ordered'}");
        assertThat(war.refusal("rome", "{type:'mobilise'}").detail())
                .isEqualTo("A new army costs 12, and your pool holds 4.");
        assertThat(war.amend("{type:'set-pool',country:'rome',pool:13}").round().events("rome", "ArmyMobilised"))
                .isEmpty();

        assertThat(war.send("rome", "{type:'mobilise'}").at("/events/0/pool").asInt())
                .isEqualTo(1);
        assertThat(TestCampaign.small("").refusal("rome", "{type:'mobilise'}").code())
                .isEqualTo("automatic-mobilisation");
    }

    @Test
    void aSackedCityGivesNothingForAYearAndThenRecovers() {
        var war = TestCampaign.small("")
                .put("1-roma", "capua")
                .round("gauls", sacking(march("1-milan", "po", "roma")))
                .settle("roma", "gauls", "gauls:1,rome:3");

        assertThat(war.place("roma").get("owner").asText()).isEqualTo("rome");
        assertThat(war.place("roma").get("garrison").asInt()).isZero();
        assertThat(war.country("gauls").get("prestige").asInt()).isEqualTo(2 + 2);
        assertThat(war.country("rome").get("pool").asInt())
                .as("the garrison's losses are recycled")
                .isEqualTo(4 + 1);

        war.holdUntil(2);
        assertThat(war.places("armies", "rome")).containsExactly("capua");
        assertThat(war.places("fleets", "rome")).isEmpty();
        assertThat(war.country("rome").get("pool").asInt()).isEqualTo(2);

        war.holdUntil(3);
        assertThat(war.events("rome", "CityRestored")).hasSize(1);
        assertThat(war.places("armies", "rome")).containsExactly("roma", "capua");
        assertThat(war.places("fleets", "rome")).containsExactly("roma");
    }

    @Test
    void everyPublishedFigureIsASetting() {
        var war = TestCampaign.small(
                "rules:{armiesPerCity:2,armySize:6,fleetsPerPort:2,poolPerCity:5,poolLimit:7,recycledPercent:100,mobilisationCost:9,garrison:2}");
        assertThat(war.places("armies", "rome")).containsExactly("roma", "roma", "capua", "capua");
        assertThat(war.places("fleets", "carthage")).containsExactly("carthago", "utica", "carthago", "utica");
        assertThat(each(war.view("rome").get("countries"), "pool")).containsExactly("7", "7", "5");
        assertThat(war.place("roma").get("garrison").asInt()).isEqualTo(2);

        afterCannae(war, "rome", "rome:3,carthage:1");

        assertThat(war.lastEvent("rome", "ArmyMobilised").get("strength").asInt())
                .isEqualTo(6);
        assertThat(each(war.view("rome").get("countries"), "pool")).containsExactly("1", "8", "5");
    }

    @Test
    void aYearEndsOpensItsSeedAndTheNextStartsInAnEntryOfItsOwn() {
        var log = TestCampaign.small("firstYear:-1").holdUntil(2).log("spectator");

        assertThat(each(log.get(log.size() - 2).get("events"), "type")).endsWith("YearEnded", "SeedRevealed");
        assertThat(each(log.get(log.size() - 1).get("events"), "type")).startsWith("SeedCommitted", "YearStarted");
        assertThat(log.get(log.size() - 1).at("/when/year").asInt()).isEqualTo(2);
        assertThat(log.get(log.size() - 1).at("/events/1/summary").asText())
                .as("there is no year 0")
                .contains("AD 1");
    }

    @Test
    void aCountryWithNoCityIsOutAndOneWithoutItsCapitalTakesItsFirstCity() {
        var war = TestCampaign.small("")
                .amend("{type:'set-owner',place:'milan',owner:'carthage'}")
                .amend("{type:'set-owner',place:'roma',owner:'carthage'}")
                .holdUntil(2);

        assertThat(war.country("gauls").get("out").asBoolean()).isTrue();
        assertThat(war.country("rome").get("capital").asText()).isEqualTo("capua");
        assertThat(war.view("rome").get("waitingFor")).isEqualTo(Quoted.json("['rome','carthage']"));
        assertThat(war.refusal("gauls", "{type:'submit-orders',orders:[]}").code())
                .isEqualTo("country-out");
    }

    @Test
    void theScoreIsPrestigePlusThreeACityAfterTheLastYear() {
        var war = afterCannae(TestCampaign.small("years:1"), "rome", "rome:1,carthage:5")
                .round()
                .round();

        assertThat(war.view("spectator").get("result"))
                .isEqualTo(Quoted.json("{winners:['rome'],scores:{rome:10,carthage:6,gauls:3}}"));
    }

    @Test
    void itEndsWhenOneCountryIsLeft() {
        var war = TestCampaign.small("");
        Stream.of("milan", "carthago", "utica")
                .forEach(city -> war.amend("{type:'set-owner',place:'" + city + "',owner:'rome'}"));

        assertThat(war.round()
                        .round()
                        .round()
                        .lastEvent("gauls", "CampaignEnded")
                        .get("winners"))
                .isEqualTo(Quoted.json("['rome']"));
    }

    @Test
    void aCampaignMovedInAtYearThreeSummerMustersRightlyAtYearFour() {
        var setup = TestCampaign.bundled("punic-war");
        setup.set("start", Quoted.json("""
                {year:3,round:'summer',pools:{rome:7},prestige:{carthage:9},sacked:{pisae:2,capua:3,gades:3},
                 armies:{carthage:[{at:'cannae',strength:8}]},fleets:{rome:['carthago'],carthage:[]}}"""));
        var war = TestCampaign.of(setup, 1, false);
        assertThat(war.view("rome").get("yearLabel").asText() + " "
                        + war.view("rome").get("round").asText())
                .isEqualTo("216 BC summer");
        assertThat(war.army("3-cannae").get("strength").asInt()).isEqualTo(8);
        assertThat(war.places("armies", "rome")).containsExactly("roma", "capua", "tarentum", "ariminum", "lilybaeum");
        assertThat(war.country("rome").get("pool").asInt()).isEqualTo(7);

        war.round().round();

        assertThat(war.places("armies", "rome")).containsExactly("roma", "tarentum", "ariminum", "pisae", "lilybaeum");
        assertThat(war.places("fleets", "rome"))
                .as("one afloat, one made good, and Pisae's")
                .containsExactly("roma", "tarentum", "pisae");
        assertThat(war.places("fleets", "carthage")).containsExactly("carthago");
        assertThat(war.country("carthage").get("pool").asInt()).isEqualTo(6);
        assertThat(war.country("carthage").get("prestige").asInt()).isEqualTo(9);
    }

    @Test
    void whenAGeneralFallsTheFirstSurvivorTakesCommand() {
        var fought = TestCampaign.small("").round("gauls", TestCampaign.march("1-milan", "po", "capua"));
        fought.send(
                fought.battleAt("capua"),
                "umpire",
                "{type:'report-result',winner:'rome',destroyed:{gauls:['army-1-milan-1','army-1-milan-2']}}");

        assertThat(fought.army("1-milan").get("elements"))
                .filteredOn(element -> element.get("general").asBoolean())
                .map(element -> element.get("id").asText())
                .containsExactly("army-1-milan-3");
        var next = fought.round("gauls", TestCampaign.march("1-milan", "roma")).battleAt("roma");
        assertThat(next.view(Seat.UMPIRE).at("/sides/0/units").findValuesAsText("general"))
                .startsWith("true")
                .containsOnlyOnce("true");
    }
}
