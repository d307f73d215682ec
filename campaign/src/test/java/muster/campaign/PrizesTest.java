package muster.campaign;

import static muster.testing.TestCampaign.march;
import static muster.testing.TestCampaign.sacking;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import muster.campaign.play.gazette.Gazette;
import muster.game.Seat;
import muster.game.Sight;
import muster.testing.Quoted;
import muster.testing.TestCampaign;
import muster.testing.TestGazette;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A corrected result moves what the battle won. */
class PrizesTest {
    private static final String ON_CAPUA = march("1-milan", "po", "capua");

    private static TestCampaign named(String fields) {
        return TestCampaign.of(TestCampaign.namedSetup(fields), 1, false);
    }

    /** Carthage has challenged Rome for Roma. */
    private static TestCampaign challenge(String stakes, String fields) {
        var war = named("systems:{challenges:{mustAccept:true,stakes:'" + stakes + "'}}" + fields);
        war.send("carthage", "{type:'challenge',opponent:'rome',place:'roma'}");
        return war;
    }

    /** The Gauls assault Capua, which has only its garrison. */
    private static TestCampaign assault(String fields, String order) {
        return named(fields).amend("{type:'lose-army',army:'army-1-capua'}").round("gauls", order);
    }

    /** Rome has stormed Milan, the Gauls' one city. */
    private static TestCampaign milanStormed(String fields) {
        return named(fields)
                .amend("{type:'lose-army',army:'army-1-milan'}")
                .round("rome", march("1-roma", "po", "milan"))
                .settle("milan", "rome", "gauls:4,rome:0");
    }

    /** Corrects the campaign's first battle. */
    private static TestCampaign correct(TestCampaign war, String fields) {
        return correct(war, 0, fields);
    }

    private static TestCampaign correct(TestCampaign war, int battle, String fields) {
        war.send(
                "umpire",
                "{type:'correct-result',battle:'" + war.games().get(battle + 1).id + "',reason:'Upside down'," + fields
                        + "}");
        return war;
    }

    private static Gazette gazette(TestCampaign war, int year, String round) {
        return TestGazette.of(war, Sight.of(Seat.SPECTATOR), year, round);
    }

    private static String text(Gazette gazette) {
        return String.join(
                " ",
                gazette.sections().stream()
                        .flatMap(section -> section.paragraphs().stream())
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "target,carthage,winner:'rome',rome carthage",
                "target,carthage,winner:null,rome carthage",
                "target,carthage,annulled:true,rome carthage",
                "target,carthage,winner:'carthage',carthage carthage",
                "target,rome,winner:'carthage',carthage carthage",
                "both,carthage,winner:'rome',rome rome",
                "both,rome,winner:'carthage',carthage carthage",
                "none,rome,winner:'carthage',rome carthage"
            })
    void aChallengesStakeGoesToItsTrueWinner(String stakes, String reported, String correction, String owners) {
        var war = correct(challenge(stakes, "").settle("roma", reported, "").round(), correction);

        assertThat(war.owner("roma") + " " + war.owner("carthago")).isEqualTo(owners);
    }

    @Test
    void correctingItBackGivesThePrizeAgain() {
        var war = challenge("both", "").settle("roma", "carthage", "");
        var first = war.play();

        correct(correct(correct(war, "winner:'rome'"), "annulled:true"), "winner:'carthage'");

        assertThat(war.play().cities()).isEqualTo(first.cities());
        assertThat(war.play().countries()).isEqualTo(first.countries());
    }

    @Test
    void aPrizeThatWasLostAndWonAgainStaysWithHim() {
        var war = challenge("target", "").settle("roma", "carthage", "").round();
        war.send("rome", "{type:'challenge',opponent:'carthage',place:'roma'}");
        war.settle("roma", "rome", "").round();
        war.send("carthage", "{type:'challenge',opponent:'rome',place:'roma'}");
        war.settle("roma", "carthage", "");

        assertThat(correct(war, "winner:'rome'").owner("roma")).isEqualTo("carthage");
    }

    @Test
    void twoWrongResultsInARowAreUndoneLatestFirst() {
        var war = challenge("target", "")
                .settle("roma", "carthage", "")
                .round()
                .amend("{type:'set-owner',place:'po',owner:'gauls'}");
        war.send("gauls", "{type:'challenge',opponent:'carthage',place:'roma'}");
        war.settle("roma", "gauls", "");

        assertThat(correct(war, 1, "winner:'carthage'").owner("roma")).isEqualTo("carthage");
        assertThat(correct(war, 0, "winner:'rome'").owner("roma")).isEqualTo("rome");
    }

    @Test
    void theTrueWinnerGetsNoPlaceThatHasChangedHandsSince() {
        var war = challenge("target", "")
                .settle("roma", "rome", "")
                .amend("{type:'set-owner',place:'roma',owner:'gauls'}");

        assertThat(correct(war, "winner:'carthage'").owner("roma")).isEqualTo("gauls");
    }

    @Test
    void openGroundGoesBackToNobody() {
        var war = named("systems:{challenges:{mustAccept:true}}");
        war.send("carthage", "{type:'challenge',opponent:'rome',place:'zama'}");

        correct(war.settle("zama", "carthage", ""), "winner:'rome'");

        assertThat(war.place("zama").path("owner").textValue()).isNull();
        assertThat(correct(war, "winner:'carthage'").owner("zama")).isEqualTo("carthage");
    }

    @Test
    void groundThatWasClaimedAfterAFieldBattleGoesToItsTrueWinner() {
        var war = named("rules:{claiming:true}")
                .put("1-roma", "po")
                .round("gauls", march("1-milan", "po"))
                .settle("po", "gauls", "rome:4");
        assertThat(war.owner("po")).isEqualTo("gauls");

        assertThat(correct(war, "winner:'rome'").owner("po")).isEqualTo("rome");
    }

    @Test
    void aStormedCityGoesBackAndOneThatWasWronglyHeldFalls() {
        var stormed = assault("", ON_CAPUA).settle("capua", "gauls", "rome:4");
        var held = assault("", ON_CAPUA).settle("capua", "rome", "gauls:4");

        assertThat(correct(stormed.fork(), "winner:'rome'").owner("capua")).isEqualTo("rome");
        assertThat(correct(stormed.fork(), "winner:'gauls',losses:{gauls:1}").owner("capua"))
                .isEqualTo("gauls");
        assertThat(correct(stormed, "winner:'gauls',losses:{gauls:12}").owner("capua"))
                .isEqualTo("rome");
        assertThat(correct(held, "winner:'gauls'").owner("capua")).isEqualTo("gauls");
    }

    @Test
    void beforeTheRoundIsOverTheRoundItselfGivesThePrize() {
        var war = named("")
                .amend("{type:'lose-army',army:'army-1-capua'}")
                .put("1-carthago", "po")
                .round(
                        "gauls",
                        march("1-milan", "po"),
                        "carthage",
                        "{type:'march',army:'army-1-utica',route:['carthago']}")
                .settle("po", "carthage", "gauls:1")
                .put("1-milan", "cannae")
                .round("gauls", march("1-milan", "capua"), "rome", march("1-roma", "po"))
                .settle("capua", "rome", "gauls:1");
        var capua = war.battleAt("capua").id;

        war.send("umpire", "{type:'correct-result',battle:'" + capua + "',winner:'gauls',reason:'r'}");
        assertThat(war.owner("capua")).isEqualTo("rome");

        assertThat(war.settle("po", "rome", "").owner("capua")).isEqualTo("gauls");
        assertThat(war.events("umpire", "CityHandedOver")).isEmpty();
    }

    @Test
    void aSackIsUndoneWithItsPrestigeOrElseCarriedOut() {
        var sacked = assault("", sacking(ON_CAPUA)).settle("capua", "gauls", "rome:0");
        int prestige = sacked.country("gauls").get("prestige").asInt();
        assertThat(prestige).isPositive();

        correct(sacked, "winner:'rome'");
        var held = correct(assault("", sacking(ON_CAPUA)).settle("capua", "rome", "rome:0"), "winner:'gauls'");

        assertThat(sacked.place("capua").get("sacked").asBoolean()).isFalse();
        assertThat(sacked.country("gauls").get("prestige").asInt()).isZero();
        assertThat(held.place("capua").get("sacked") + held.owner("capua")).isEqualTo("truerome");
        assertThat(held.country("gauls").get("prestige").asInt()).isEqualTo(prestige);
    }

    @Test
    void aCountryThatWronglyBecameATributaryIsFreeAndCanBeMadeOneAgain() {
        var war = milanStormed("systems:{tributaries:{}}");
        assertThat(war.system("rome", "tributaries").at("/overlords/gauls").asText())
                .isEqualTo("rome");

        assertThat(correct(war, "winner:'gauls'").system("rome", "tributaries").get("overlords"))
                .isEmpty();

        correct(war, "winner:'rome'");
        assertThat(war.system("rome", "tributaries").at("/overlords/gauls").asText() + war.owner("milan"))
                .isEqualTo("romegauls");
    }

    @Test
    void aCountryThatWentOutByTheWrongResultIsBackWithItsCityAndAnArmy() {
        var war = milanStormed("").holdUntil(2);
        assertThat(war.country("gauls").get("out").asBoolean()).isTrue();

        correct(war, "winner:'gauls',losses:{gauls:0,rome:3}");

        assertThat(war.country("gauls").get("out")
                        + war.owner("milan")
                        + war.country("gauls").get("prestige"))
                .isEqualTo("falsegauls3");
        assertThat(war.places("armies", "gauls")).containsExactly("milan");
        assertThat(war.view("gauls").get("waitingFor").toString()).contains("gauls");
        assertThat(text(gazette(war, 1, null))).doesNotContain("went out", "took");
    }

    @Test
    void aCountryThatIsOutIsCorrectedTooWhichCanChangeTheChampion() {
        var war = named(
                "years:1,rules:{cityScore:0},systems:{challenges:{mustAccept:true}},countries:["
                        + "{id:'rome',name:'Rome',capital:'roma'},{id:'carthage',name:'Carthage',capital:'carthago',team:'Allies'},{id:'gauls',name:'Gauls',capital:'milan',team:'Allies'}]");
        war.send("gauls", "{type:'challenge',opponent:'rome'}");
        war.settle("roma", "rome", "")
                .amend("{type:'set-prestige',country:'rome',prestige:4}")
                .amend("{type:'set-owner',place:'milan',owner:'carthage'}");
        war.round().round().round();
        assertThat(war.view("rome").at("/result/winners").toString()).isEqualTo("[\"rome\"]");

        correct(war, "winner:'gauls'");

        assertThat(war.view("rome").at("/result/winners").toString()).isEqualTo("[\"carthage\",\"gauls\"]");
        assertThat(war.lastEvent("rome", "WinnersCorrected").get("summary").asText())
                .isEqualTo("The campaign now counts as won by Allies (Carthage and Gauls).");
        assertThat(gazette(war, 1, null).headline()).isEqualTo("Allies won the campaign");
    }

    @Test
    void theGazetteOfTheBattlesOwnRoundTellsTheTrueResultAndStandings() {
        var wrong = challenge("both", "").settle("roma", "carthage", "").holdUntil(2);
        var right = challenge("both", "").settle("roma", "rome", "").holdUntil(2);

        correct(wrong, "winner:'rome'");

        for (var round : List.of("spring", "summer")) {
            assertThat(gazette(wrong, 1, round)).isEqualTo(gazette(right, 1, round));
        }
        assertThat(text(gazette(wrong, 1, "spring")))
                .isEqualTo("Rome defeated Carthage at Roma. Rome took Carthago from Carthage.");
        assertThat(text(gazette(wrong, 2, null)))
                .contains("now counts as won by Rome", "Roma went back to Rome from Carthage.");
    }

    @Test
    void norDoesItTellOfACityStormedOrAnArmyWipedOutThatWereNot() {
        var stormed = correct(
                assault("", ON_CAPUA).settle("capua", "gauls", "rome:4").round(), "winner:'rome',losses:{rome:0}");
        var wiped = correct(
                assault("", ON_CAPUA).settle("capua", "rome", "gauls:12").round(), "winner:'gauls',losses:{gauls:0}");

        assertThat(text(gazette(stormed, 1, "spring"))).isEqualTo("Rome held Capua against an assault by Gauls.");
        assertThat(gazette(stormed, 1, "spring").lead()).doesNotContain("changed hands");
        assertThat(text(gazette(wiped, 1, "spring"))).isEqualTo("Gauls stormed Capua and took it from Rome.");
    }

    @Test
    void underFogAThirdCountryLearnsOfTheCityAndNothingOfTheBattle() {
        var war = assault("fog:true", ON_CAPUA).settle("capua", "gauls", "rome:4");

        correct(war, "winner:'rome'");

        assertThat(Quoted.byId(war.view("carthage").get("places"), "capua")
                        .get("owner")
                        .asText())
                .isEqualTo("rome");
        assertThat(war.events("carthage", "CityHandedOver")).hasSize(1);
        assertThat(war.events("carthage", "PrizeCorrected")).isEmpty();
        assertThat(war.events("carthage", "ResultCorrected")).isEmpty();
    }
}
