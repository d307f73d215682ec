package muster.campaign;

import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import muster.campaign.play.gazette.Gazette;
import muster.campaign.round.Contender;
import muster.game.Seat;
import muster.testing.TestCampaign;
import muster.testing.TestGazette;
import org.junit.jupiter.api.Test;

/** Who leads, and who has won. */
class ScoreboardTest {
    private static final String TEAMS =
            "years:1,rules:{cityScore:0},countries:[{id:'rome',name:'Rome',capital:'roma',team:'West'},"
                    + "{id:'carthage',name:'Carthage',capital:'carthago',team:'East'},{id:'gauls',name:'Gauls',capital:'milan',team:'East'}]";

    private static TestCampaign scored(String fields, int rome, int carthage, int gauls) {
        var prestige = "{type:'set-prestige',country:'%s',prestige:%d}";
        return TestCampaign.small(fields)
                .amend(prestige.formatted("rome", rome))
                .amend(prestige.formatted("carthage", carthage))
                .amend(prestige.formatted("gauls", gauls));
    }

    private static List<String> standings(TestCampaign war, String seat) {
        return war.view(seat)
                .get("standings")
                .valueStream()
                .map(one -> one.get("rank") + " " + one.get("name").asText() + " " + one.get("score"))
                .toList();
    }

    private static Gazette gazette(TestCampaign war) {
        return TestGazette.of(war, war.game.sight(new Seat("rome")), 1, null);
    }

    private static String ending(TestCampaign war) {
        return war.lastEvent("spectator", "CampaignEnded").get("summary").asText();
    }

    @Test
    void aTeamLeadsAndWinsThoughTheBestPlayerIsOnTheOther() {
        var war = scored(TEAMS, 22, 15, 13);
        assertThat(standings(war, "spectator")).containsExactly("1 East 28", "2 West 22");

        war.round().round().round();

        assertThat(ending(war))
                .isEqualTo("The campaign ended, won by East (Carthage and Gauls) with 28, ahead of West on 22.");
        var gazette = gazette(war);
        assertThat(gazette.lead()).isEqualTo("East won with 28 points, ahead of West on 22.");
        assertThat(gazette.teams()).extracting(Contender::name).containsExactly("East", "West");
    }

    @Test
    void equalScoresShareARankAndTheVictory() {
        var war = scored(TEAMS, 4, 3, 1).round().round().round();
        assertThat(standings(war, "rome")).containsExactly("1 West 4", "1 East 4");
        assertThat(ending(war))
                .isEqualTo("The campaign ended, won by West (Rome) with 4 and East (Carthage and Gauls) with 4.");
        assertThat(gazette(war).lead()).isEqualTo("West and East shared the victory with 4 points.");
    }

    @Test
    void aCountryThatIsOutComesLastWhateverItsScore() {
        var war = scored("rules:{cityScore:0}", 1, 1, 9)
                .amend("{type:'retire-country',country:'gauls'}")
                .round();
        assertThat(standings(war, "rome")).containsExactly("1 Rome 1", "1 Carthage 1", "3 Gauls 9");
    }

    @Test
    void aWinnerWhomAHouseRuleDeclaresComesFirst() {
        var war = scored(
                        TEAMS
                                + ",systems:{'house-rules':{rules:[{id:'r',when:'battle-opened',do:[{type:'win',country:'rome'}]}]}}",
                        1,
                        5,
                        5)
                .round("gauls", march("1-milan", "po", "capua"));
        assertThat(standings(war, "gauls")).containsExactly("1 West 1", "2 East 10");
        assertThat(war.view("gauls").at("/result/declared").asBoolean()).isTrue();
        assertThat(gazette(war).lead()).endsWith("West won by the club's own rules.");
    }

    @Test
    void underFogASeatRanksTheOthersByWhatItKnows() {
        var war = scored("fog:true," + TEAMS, 2, 15, 13);
        assertThat(standings(war, "rome")).containsExactly("1 West 2", "2 East 0");
        assertThat(standings(war, "gauls")).containsExactly("1 East 13", "2 West 0");
        assertThat(standings(war, "umpire")).containsExactly("1 East 28", "2 West 2");
    }
}
