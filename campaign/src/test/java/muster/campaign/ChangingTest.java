package muster.campaign;

import static muster.testing.Quoted.each;
import static muster.testing.Quoted.json;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import muster.campaign.setup.PresentSetup;
import muster.campaign.setup.Soundness;
import muster.campaign.state.countries.Country;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.desk.Umpiring;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChangingTest {
    private final TestCampaign war = TestCampaign.small("");

    private TestCampaign inBattle() {
        return war.round("gauls", march("1-milan", "po", "capua"));
    }

    private Refusal refusal(String change) {
        return war.refusal("umpire", "{type:'amend',reason:'r',change:" + change + "}");
    }

    private JsonNode view() {
        return war.view("rome");
    }

    @Test
    void aNameChangesAtOnceAndOldEntriesKeepTheOldOne() {
        inBattle()
                .amend("{type:'rename',what:'country',id:'gauls',name:'Insubres'}")
                .amend("{type:'rename',what:'place',id:'capua',name:'Capua'}");
        war.amend("{type:'rename',what:'army',id:'army-1-roma',name:'Legio I'}")
                .amend("{type:'rename',what:'campaign',name:'Italy'}");

        assertThat(List.of(war.country("gauls"), war.place("capua"), war.army("1-roma"), view()))
                .map(thing -> thing.get("name").asText())
                .containsExactly("Insubres", "Capua", "Legio I", "Italy");
        assertThat(war.lastEvent("rome", "BattleOpened").get("summary").asText())
                .isEqualTo("Gauls attacked Rome in the battle of capua.");
        assertThat(refusal("{type:'rename',what:'fleet',id:'army-1-roma',name:'x'}")
                        .code())
                .isEqualTo("no-such-force");
    }

    @Test
    void theMapChangesAtOnceWhileOrdersAreOpenAndAnOrderThatItSpoilsLapses() {
        war.send("gauls", "{type:'submit-orders',orders:[" + march("1-milan", "po") + "]}");
        war.amend("{type:'add-place',place:{id:'genua',owner:'gauls',port:true,traits:{walled:true}}}")
                .amend("{type:'add-sea-lane',between:['genua','roma']}")
                .amend("{type:'remove-road',between:['po','milan']}");

        assertThat(war.place("genua").get("traits")).isEqualTo(json("{walled:true}"));
        assertThat(view().get("seaLanes")).contains(json("['genua','roma']"));
        assertThat(war.round().at("1-milan")).isEqualTo("milan");
        assertThat(war.lastEvent("gauls", "OrderLapsed").get("reason").asText()).startsWith("No road");
        assertThat(war.holdUntil(2).places("fleets", "gauls")).containsExactly("genua");
    }

    @Test
    void duringBattlesChangesWaitBuildOnEachOtherAndCanBeWithdrawn() {
        inBattle()
                .amend("{type:'add-place',place:{id:'alps'}}")
                .amend("{type:'add-road',between:['alps','milan']}")
                .amend("{type:'remove-road',between:['zama','cannae']}");
        assertThat(view().get("pendingChanges"))
                .map(pending -> pending.get("what").asText())
                .containsExactly(
                        "The map gains alps.",
                        "A road now joins alps and milan.",
                        "No road any longer joins zama and cannae.");
        assertThat(war.place("alps").isMissingNode()).isTrue();

        war.amend("{type:'cancel-change',change:3}").settle("capua", "rome", "gauls:1");

        assertThat(view().get("roads")).contains(json("['alps','milan']"), json("['cannae','zama']"));
        assertThat(view().get("pendingChanges")).isEmpty();
    }

    @Test
    void aChangeThatHasBecomeFaultyIsDropped() {
        inBattle()
                .amend("{type:'add-place',place:{id:'alps'}}")
                .amend("{type:'add-road',between:['alps','milan']}")
                .amend("{type:'cancel-change',change:1}")
                .settle("capua", "rome", "gauls:1");

        assertThat(war.lastEvent("rome", "ChangeDropped").get("reason").asText())
                .contains("no place 'alps'");
        assertThat(view().get("round").asText()).isEqualTo("summer");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    {type:'add-place',place:{id:'po'}} | already in use
    {type:'add-place',place:{id:'x',port:true}} | only a city can be a port
    {type:'add-place',place:{id:'x',lat:1}} | both 'lat' and 'lon'
    {type:'set-place',place:'roma',port:false} | which is not a port
    {type:'add-sea-lane',between:['roma','capua']} | which is not a port
    {type:'add-road',between:['po','po']} | two different places
    {type:'add-road',between:['po','milan']} | already joins
    {type:'add-country',country:{id:'rome'},cities:['po']} | already in use
    {type:'add-country',country:{id:'umpire'},cities:['po']} | Muster's own use
    {type:'add-country',country:{id:'x',capital:'roma'},cities:['po']} | one of its cities
    {type:'add-country',country:{id:'x',army:'3xBd'},cities:['po']} | must have 12
    {type:'add-country',country:{id:'x',color:'red'},cities:['po']} | written like
    {type:'revive-country',country:'rome'} | in the campaign already
    {type:'set-capital',country:'rome',place:'milan'} | doesn't hold
    {type:'set-army-list',country:'rome',army:'12xZz'} | Zz
    {type:'set-rules',rules:{calmRounds:['june']}} | no round 'june'
    {type:'set-rules',systems:{'yearly-muster':null}} | can't be taken out
    {type:'set-rules',battleRules:{'figure-recycling':{sides:['rome']}}} | create no units
    {type:'set-rules',calendar:{rounds:['a','a']}} | used twice
    {type:'set-rules'} | Name something
    """)
    void aChangeThatWouldLeaveAFaultyCampaignIsRefused(String change, String cause) {
        assertThat(refusal(change).detail()).contains(cause);
    }

    @Test
    void aNewCountryMustersAtOnceAmongTheOldOwnersForcesAndIsAwaited() {
        war.amend("{type:'add-country',country:{id:'numidia',name:'Numidia',army:'12xLH'},cities:['utica','zama']}");

        assertThat(war.places("armies", "numidia")).containsExactly("zama", "utica");
        assertThat(war.places("fleets", "numidia")).containsExactly("utica");
        assertThat(war.at("1-utica")).isEqualTo("utica");
        assertThat(war.country("numidia").get("capital").asText()
                        + war.country("numidia").get("pool"))
                .isEqualTo("utica4");
        assertThat(each(war.view("numidia").get("armies").get(5).get("elements"), "element"))
                .containsOnly("LH");
        assertThat(view().get("waitingFor")).contains(json("'numidia'"));
    }

    @Test
    void oneThatJoinsAtTheNewYearMustersOnce() {
        war.round()
                .round()
                .round("gauls", march("1-milan", "po", "capua"))
                .amend("{type:'add-country',country:{id:'numidia'},cities:['zama']}")
                .settle("capua", "rome", "gauls:1");

        assertThat(view().get("year").asInt()).isEqualTo(2);
        assertThat(war.places("armies", "numidia")).containsExactly("zama");
    }

    @Test
    void aBeatenCountryStillWritesAndIsRevivedWithItsPrestige() {
        war.amend("{type:'set-owner',place:'milan',owner:'rome'}")
                .amend("{type:'set-prestige',country:'gauls',prestige:5}")
                .holdUntil(2);
        war.send("gauls", "{type:'send-letter',to:['umpire','rome'],text:'Let me back'}");
        war.send("umpire", "{type:'send-letter',to:['gauls'],text:'Very well'}");
        assertThat(war.lastEvent("gauls", "LetterSent").get("summary").asText())
                .isEqualTo("The umpire wrote to Gauls: Very well");

        war.amend("{type:'revive-country',country:'gauls',cities:['po','milan']}");

        assertThat(war.country("gauls").get("out").asBoolean()).isFalse();
        assertThat(war.country("gauls").get("capital").asText()
                        + war.country("gauls").get("prestige"))
                .isEqualTo("milan5");
        assertThat(war.events("rome", "SeatAdded")).isEmpty();
    }

    @Test
    void anArmyKeepsTheListThatItWasRaisedWith() {
        war.amend("{type:'set-army-list',country:'rome',army:'12xBd'}")
                .amend("{type:'raise-army',country:'rome',place:'po'}")
                .amend("{type:'set-army-list',country:'rome',army:'12xCv'}");

        assertThat(view().get("armies"))
                .filteredOn(army -> army.get("country").asText().equals("rome"))
                .map(army -> army.at("/elements/3/element").asText())
                .containsExactly("", "", "Bd");
        assertThat(war.holdUntil(2).army("2-roma").at("/elements/3/element").asText())
                .isEqualTo("Cv");
    }

    @Test
    void theSizeOfArmiesChangesOnlyTogetherWithTheirLists() {
        war.amend("{type:'set-army-list',country:'rome',army:'12xBd'}");
        assertThat(refusal("{type:'set-rules',rules:{armySize:6}}").detail()).contains("must have 6");

        war.amend(
                        "{type:'edit-campaign',changes:[{type:'set-army-list',country:'rome',army:'6xBd'},{type:'set-rules',rules:{armySize:6}}]}")
                .holdUntil(2);

        assertThat(each(view().get("armies"), "strength")).containsOnly("6");
    }

    @Test
    void rulesWaitForTheRoundAndTheCalendarAndFogForTheYear() {
        war.amend(
                "{type:'set-rules',rules:{garrison:7,calmRounds:['May']},calendar:{rounds:['april',{id:'may',name:'Merry May'}],yearName:'Season'},fog:true}");
        assertThat(each(view().get("pendingChanges"), "due")).containsExactly("round", "year");
        assertThat(war.place("roma").get("garrison").asInt()).isEqualTo(4);

        assertThat(war.round().place("roma").get("garrison").asInt()).isEqualTo(7);
        assertThat(view().at("/rules/poolLimit").asInt() + " " + view().get("fog"))
                .isEqualTo("10 false");

        war.holdUntil(2);
        assertThat(view().get("round").asText() + " " + view().get("yearLabel").asText() + " " + view().get("fog"))
                .isEqualTo("april Season 2 true");
        assertThat(war.round().lastEvent("rome", "RoundStarted").get("summary").asText())
                .isEqualTo("Orders opened for Merry May of Season 2.");
        assertThat(war.round().view("rome").get("year").asInt()).isEqualTo(3);
    }

    @Test
    void aSystemKeepsItsStateUnderNewSettingsAndLosesItWhenTakenOut() {
        war.amend("{type:'set-rules',systems:{omens:{}}}").holdUntil(2);
        var omen = view().at("/systems/omens/omen");
        assertThat(omen.asInt()).isPositive();

        assertThat(war.amend("{type:'set-rules',systems:{omens:{}}}")
                        .round()
                        .view("rome")
                        .at("/systems/omens/omen"))
                .isEqualTo(omen);
        assertThat(war.amend("{type:'set-rules',systems:{omens:null}}")
                        .round()
                        .view("rome")
                        .get("systems")
                        .has("omens"))
                .isFalse();
        assertThat(war.play().states().byId()).isEmpty();
    }

    @Test
    void anOldBattleIsCorrectedByTheFigureOfItsDay() {
        inBattle()
                .settle("capua", "gauls", "rome:4")
                .amend("{type:'set-rules',rules:{recycledPercent:100}}")
                .round();

        war.send("umpire", "{type:'correct-result',battle:'4-1',winner:'gauls',losses:{rome:8},reason:'r'}");

        assertThat(war.events("rome", "RecyclingCorrected"))
                .filteredOn(event -> event.get("country").asText().equals("rome"))
                .map(event -> event.get("recycled").asInt())
                .containsExactly(4);
    }

    @Test
    void moreYearsStartACampaignAgainThatRanOutButNotOneThatWasEnded() {
        var brief = TestCampaign.small("years:1").round().round().round();
        assertThat(brief.refusal("umpire", "{type:'amend',reason:'r',change:{type:'set-years',years:1}}")
                        .detail())
                .contains("before year 2");

        brief.amend("{type:'set-years',years:null}");

        assertThat(brief.view("rome").get("year") + " "
                        + brief.view("rome").get("stage").asText())
                .isEqualTo("2 orders");
        assertThat(brief.events("rome", "SeedCommitted")).hasSize(2);
        war.send("umpire", "{type:'end-game',reason:'r'}");
        assertThat(refusal("{type:'set-years',years:9}").code()).isEqualTo("campaign-ended");
    }

    @Test
    void thePresentSetupMakesTheSameMapCountriesAndRules() {
        var punic = TestCampaign.of(TestCampaign.bundled("punic-war"), 1, false)
                .amend(
                        "{type:'add-country',country:{id:'x',army:'2xCv, 1xKn (Gen), 9xSp',color:'#112233',team:'A'},cities:['roma']}");

        var copy = TestCampaign.of(
                (ObjectNode) TestCampaign.CLERK
                        .wire()
                        .write(PresentSetup.of(punic.play(), Umpiring.FULL, Sight.of(Seat.UMPIRE))),
                1,
                false);

        assertThat(copy.play().countries())
                .map(Country::nation)
                .isEqualTo(
                        punic.play().countries().stream().map(Country::nation).toList());
        // A new campaign's cities have never changed hands.
        assertThat(copy.play().cities())
                .usingRecursiveComparison()
                .ignoringFieldsMatchingRegexes(".*tenure")
                .isEqualTo(punic.play().cities());
        assertThat(List.of(copy.play().atlas(), copy.play().charter()))
                .isEqualTo(List.of(punic.play().atlas(), punic.play().charter()));
    }

    @Test
    void whatIsLegalButLikelyASlipGivesAWarning() {
        assertThat(Soundness.warnings(war.play())).isEmpty();
        assertThat(Soundness.warnings(
                        war.amend("{type:'remove-road',between:['milan','po']}").play()))
                .containsExactly("No road or sea lane reaches milan from the rest of the map.");
        assertThat(Soundness.warnings(TestCampaign.small("roads:[],seaLanes:[]").play()))
                .containsExactly("The map has no roads, so no army can march.");
    }
}
