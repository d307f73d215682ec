package muster.campaign.systems;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import muster.game.Seat;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChallengesTest {

    private static final String FOR_ROMA = "{type:'challenge',opponent:'rome',place:'roma'}";

    private static TestCampaign war(String settings) {
        return TestCampaign.small(
                "deadlines:{orders:'P2D',battles:'P2D',missesToBot:0},systems:{challenges:{" + settings + "}}");
    }

    /** Carthage, from Carthago, has challenged Rome for Roma. */
    private static TestCampaign opened(String settings) {
        var war = war(settings.isEmpty() ? "mustAccept:true" : "mustAccept:true," + settings);
        war.send("carthage", FOR_ROMA);
        return war;
    }

    private static String answer(TestCampaign war, String type) {
        return "{type:'" + type + "-challenge',challenge:"
                + war.system("rome", "challenges").at("/challenges/0/id") + "}";
    }

    private static String standings(TestCampaign war) {
        return war.owner("roma") + " " + war.owner("carthago") + " "
                + war.country("carthage").get("prestige") + " "
                + war.country("rome").get("prestige");
    }

    @Test
    void aChallengeIsAcceptedDeclinedOrLapses() {
        var war = war("");
        war.send("carthage", FOR_ROMA);
        assertThat(war.games()).hasSize(1);
        assertThat(war.code("gauls", answer(war, "accept"))).isEqualTo("not-yours");
        assertThat(war.fork().round().system("rome", "challenges").get("challenges"))
                .isEmpty();
        var declined = war.fork();
        declined.send("rome", answer(war, "decline"));
        assertThat(declined.code("rome", answer(war, "accept"))).isEqualTo("no-such-challenge");

        war.send("rome", answer(war, "accept"));

        assertThat(war.battleAt("roma").view(Seat.UMPIRE).at("/sides/0/units")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            nullValues = "draw",
            value = {
                "'',carthage,carthage carthage 3 0", "'',rome,rome carthage 0 3", "'',draw,rome carthage 1 1",
                "stakes:\"both\",rome,rome rome 0 3", "stakes:\"both\",draw,rome carthage 1 1",
                        "stakes:\"none\",carthage,rome carthage 3 0",
                "'prestige:{win:5,loss:2}',rome,rome carthage 2 5"
            })
    void theStakesAndPrestigeAreSettledWhenTheBattleEnds(String settings, String winner, String after) {
        var war = opened(settings).settle("roma", winner, "");

        assertThat(standings(war)).isEqualTo(after);
        assertThat(war.strength("1-roma") + " " + war.play().season().round()).isEqualTo("12 spring");
    }

    @Test
    void thePlaceMustBeHisOrNobodysAndNextToOneOfYours() {
        var war = war("");
        var forCapua = FOR_ROMA.replace("roma", "capua");

        assertThat(war.code("carthage", forCapua)).isEqualTo("not-adjacent");
        assertThat(war.code("carthage", FOR_ROMA.replace("rome", "gauls"))).isEqualTo("not-his-place");
        assertThat(war("adjacent:false").send("carthage", forCapua).toString()).contains("ChallengeIssued");
        var open = war("mustAccept:true");
        open.send("carthage", FOR_ROMA.replace("roma", "zama"));
        assertThat(open.settle("zama", "carthage", "").owner("zama")).isEqualTo("carthage");
    }

    @Test
    void aPlaceIsAtStakeOnceAndARoundHasSoManyChallenges() {
        var war = opened("perRound:2");
        var friendly = "{type:'challenge',opponent:'gauls'}";

        assertThat(war.code("carthage", FOR_ROMA)).isEqualTo("place-at-stake");
        war.send("carthage", friendly);
        assertThat(war.code("carthage", friendly)).isEqualTo("too-many-challenges");
        assertThat(war.round().actions("carthage", "challenge")).hasSize(1);
    }

    @Test
    void itsBattleHoldsNoRoundIgnoresDeadlinesAndIsAnnulledAsTheYearEnds() {
        var war = opened("");
        var battle = war.battleAt("roma");

        war.after(Duration.ofDays(2)).after(Duration.ofDays(2));
        assertThat(war.play().season().round().value() + battle.over()).isEqualTo("autumnfalse");

        war.round();
        assertThat(battle.view(Seat.UMPIRE).at("/result/how").asText()).isEqualTo("annulled");
        assertThat(war.lastEvent("rome", "BattleAnnulled").get("summary").asText())
                .isEqualToIgnoringCase("The battle of roma between Carthage and Rome was annulled.");
        assertThat(war.system("rome", "challenges").get("challenges")).isEmpty();
    }

    @Test
    void aStakeWhoseOwnerHasChangedIsVoid() {
        var war = opened("")
                .amend("{type:'set-owner',place:'roma',owner:'gauls'}")
                .settle("roma", "carthage", "");

        assertThat(standings(war)).isEqualTo("gauls carthage 3 0");
        assertThat(war.lastEvent("rome", "ChallengeEnded").get("how").asText()).isEqualTo("void");
    }

    @Test
    void aListMayCostThePointsAndNoMore() {
        var war = opened("points:500");
        var enlist = "{type:'enlist',units:[{id:'guard',arm:'infantry',traits:{points:%d}}]}";

        assertThat(war.refusal(war.battleAt("roma"), "rome", enlist.formatted(501))
                        .detail())
                .contains("500");
        war.send(war.battleAt("roma"), "rome", enlist.formatted(500));
    }

    @Test
    void byDiceOrAgainstABotASideWithNoListHasTwelveElements() {
        var war = opened("");
        var battle = war.battleAt("roma");
        war.send(battle, "rome", "{type:'settle-by-dice'}");
        war.send(battle, "carthage", "{type:'settle-by-dice'}");
        assertThat(battle.view(Seat.UMPIRE).at("/sides/1/units")).hasSize(12);

        var solo = war("perRound:1");
        solo.send("umpire", "{type:'set-bot',country:'rome',bot:true}");
        solo.send("carthage", FOR_ROMA);
        assertThat(solo.battleAt("roma").view(Seat.UMPIRE).at("/sides/1/units")).hasSize(12);
    }

    @Test
    void inAnyCampaignTheUmpireMayOpenABattleWithNoStakes() {
        var war = TestCampaign.small("");
        war.send("umpire", "{type:'open-battle',attacker:'carthage',defender:'rome'}");

        assertThat(standings(war.settle("roma", "carthage", ""))).isEqualTo("rome carthage 3 0");
        assertThat(war.events("umpire", "ElementsRecycled")).isEmpty();
    }
}
