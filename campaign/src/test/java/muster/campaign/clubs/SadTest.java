package muster.campaign.clubs;

import static muster.testing.Quoted.each;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import muster.campaign.state.queries.Territory;
import muster.game.Seat;
import muster.testing.Quoted;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SadTest extends Club {

    /**
     * Rupert is dealt Oxfordshire, Hopton Devon, Essex Kent and Waller Berkshire. Rupert has the initiative against
     * Essex, and Waller against Hopton.
     */
    SadTest() {
        super("sad", 7, 1, 7, 5, 1, 4, 4, 2, 5);
    }

    /** Neither side draws any support. */
    private void attack(String general, String county) {
        war.rolls(1, 1);
        act(general, "attack", "county:'" + county + "'");
    }

    private void declineToAttack() {
        asked().forEach(general -> war.send(general, "{type:'pass-house-action',action:'attack'}"));
    }

    /** The pairs and the initiative are as in the first week. */
    private void nextWeek() {
        declineToAttack();
        war.rolls(1, 4, 4, 2, 5);
        orders();
    }

    private List<String> sides() {
        return battle().play().sides().stream().map(side -> side.id().value()).toList();
    }

    private int counties(String... generals) {
        return Stream.of(generals)
                .mapToInt(general ->
                        Territory.citiesOf(war.play(), new Seat(general)).size())
                .sum();
    }

    @Test
    void theWarSwaysToAndFroForTwentySixWeeks() {
        for (int week = 1; week <= 26; week++) {
            for (var general : asked()) {
                var targets = offered(general, "attack", "county");
                if (targets.isEmpty()) {
                    war.send(general, "{type:'pass-house-action',action:'attack'}");
                } else {
                    act(general, "attack", "county:'" + targets.get(week % targets.size()) + "'");
                    // The side that is behind wins, so that the war lasts.
                    var winners = counties("rupert", "hopton") < counties("essex", "waller")
                            ? List.of("rupert", "hopton")
                            : List.of("essex", "waller");
                    fight(sides().stream().filter(winners::contains).findFirst().orElseThrow(), "");
                }
            }
            orders();
        }

        assertThat(war.view("rupert").get("yearLabel").asText()).isEqualTo("Week 27");
        assertThat(war.games()).as("the campaign and its battles").hasSizeGreaterThan(50);
        assertThat(counties("clubmen")).isZero();
    }

    @Test
    @Shows("home counties dealt by card")
    void eachGeneralIsDealtADifferentHomeCounty() {
        assertThat(owners("oxfordshire", "devon", "kent", "berkshire"))
                .containsExactly("rupert", "hopton", "essex", "waller");

        var sameRolls = TestCampaign.opening(setup("sad"), 2, 2, 2, 2);
        assertThat(Stream.of("somerset", "dorset", "wiltshire", "hampshire").map(sameRolls::owner))
                .containsExactly("rupert", "hopton", "essex", "waller");
    }

    @Test
    @Shows("friendly, neutral and hostile counties")
    void neutralAndHostileCountiesMayBeAttackedButNotFriendlyOnes() {
        attack("rupert", "somerset");
        fight("rupert", "");
        nextWeek();

        assertThat(owners("devon", "dorset", "berkshire")).containsExactly("hopton", "clubmen", "waller");
        assertThat(offered("rupert", "attack", "county"))
                .contains("dorset", "berkshire")
                .doesNotContain("devon", "somerset");
    }

    @Test
    @Shows("attack from any friendly county with no march")
    void aGeneralAttacksFromAnyOfHisSidesCountiesWithNoArmyOnTheMap() {
        assertThat(war.code("rupert", action("attack", "county:'hampshire'")))
                .as("next to none of them")
                .isEqualTo("illegal-choice");

        attack("rupert", "dorset");

        assertThat(each(war.view("rupert").get("battles"), "place"))
                .as("next to Hopton's Devon")
                .containsExactly("dorset");
        assertThat(war.view("umpire").get("armies")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            nullValues = "draw",
            value = {
                "somerset,rupert,rupert",
                "somerset,essex,essex",
                "somerset,draw,clubmen",
                "berkshire,rupert,rupert",
                "berkshire,essex,waller"
            })
    @Shows("the winner takes the county")
    void theWinnerTakesTheCountyUnlessItIsHisSidesAlready(String county, String winner, String owner) {
        attack("rupert", county);

        fight(winner, "");

        assertThat(war.owner(county)).isEqualTo(owner);
    }

    @Test
    @Shows("several generals to a side")
    void theGeneralsOfASideWinTogetherWithSevenCountiesBetweenThem() {
        var conquests = List.of("somerset", "dorset", "wiltshire", "hampshire", "surrey");
        for (var county : conquests) {
            assertThat(war.game.over()).isFalse();
            act("rupert", "attack", "county:'" + county + "'");
            fight("rupert", "");
            nextWeek();
        }

        assertThat(counties("rupert")).isEqualTo(6);
        assertThat(winners()).containsExactly("rupert", "hopton");
    }

    @Test
    @Shows("lists of 500 points")
    void aListCostsFiveHundredPointsAtMost() {
        attack("rupert", "somerset");

        assertThat(war.refusal(battle(), "rupert", enlist("foot", 501)).detail())
                .contains("may cost 500");
        assertThat(war.send(battle(), "rupert", enlist("foot", 500)).toString()).contains("UnitsEnlisted");
    }

    @Test
    @Shows("lists that change weekly")
    void eachWeeksBattleTakesAFreshList() {
        attack("rupert", "somerset");
        war.send(battle(), "rupert", enlist("bluecoats", 500));
        fight("essex", "destroyed:{rupert:['bluecoats']}");
        nextWeek();
        attack("rupert", "somerset");

        war.send(battle(), "rupert", enlist("lifeguard", 500));

        assertThat(each(battle().view(new Seat("rupert")).at("/sides/0/units"), "id"))
                .containsExactly("lifeguard");
    }

    @ParameterizedTest
    @CsvSource({"1,4,4,rupert,essex", "1,3,4,essex,rupert", "2,5,4,rupert,waller", "2,1,6,waller,rupert"})
    @Shows("pairing and initiative")
    void diceSayWhoMeetsWhomAndWhichAttacks(int draw, int royalist, int roundhead, String attacker, String defender) {
        declineToAttack();
        war.rolls(draw, royalist, roundhead, 6, 1);
        orders();

        assertThat(asked()).containsExactly(attacker, "hopton");
        assertThat(war.code(defender, action("attack", "county:'somerset'"))).isEqualTo("not-asked");
        attack(attacker, offered(attacker, "attack", "county").get(0));
        assertThat(sides()).containsExactly(attacker, defender);
    }

    @Test
    @Shows("support by card")
    void eachSideDrawsACardThatMayAddToItsList() {
        war.rolls(4, 3);
        act("rupert", "attack", "county:'somerset'");
        assertThat(staging().get("points")).isEqualTo(Quoted.json("{rupert:600,essex:550}"));
        fight("rupert", "");

        act("waller", "attack", "county:'surrey'");

        assertThat(staging().get("points"))
                .as("only blanks are left")
                .isEqualTo(Quoted.json("{waller:500,hopton:500}"));
    }

    @Test
    @Shows("weekly rounds with no years")
    void theWarIsCountedInWeeksAndHasNoLastOne() {
        declineToAttack();
        assertThat(deadline()).isEqualTo("2026-03-08T20:00:00Z");

        waitForTheDeadline();
        assertThat(deadline()).as("to choose a county").isEqualTo("2026-03-10T20:00:00Z");
        waitForTheDeadline();

        assertThat(war.view("rupert").get("yearLabel").asText() + " " + deadline())
                .isEqualTo("Week 2 2026-03-15T20:00:00Z");
        assertThat(war.view("rupert").has("years")).isFalse();
    }
}
