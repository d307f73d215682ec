package muster.api;

import static muster.testing.Quoted.each;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import muster.testing.Client;
import muster.testing.Remote;
import muster.testing.TestCampaign;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** A campaign's news, entry by entry. */
class NewsTest {
    private static final String ON_CAPUA = march("1-milan", "po", "capua");
    private static final String GAULS_WIN = "{type:'report-result',winner:'gauls',losses:{rome:5,gauls:1}}";

    private final Client server = TestServer.shared().client;

    private static JsonNode news(Remote game, String seat, Object after) {
        return game.get(seat, "/news/entries?after=" + after).ok();
    }

    private static List<String> types(Remote game, String seat, Object after) {
        return news(game, seat, after).findValuesAsText("type");
    }

    private static String cursor(Remote game, String seat) {
        return news(game, seat, 1).get("cursor").asText();
    }

    private Remote settledAtCapua(String fields) {
        var war = server.small(fields).round("gauls", ON_CAPUA);
        var battle = war.battles().get(0);
        battle.send("umpire", GAULS_WIN);
        return war;
    }

    private static Remote firstBattle(Remote war) {
        return war.battle(war.rows("umpire", "battles").at("/0/id").asText());
    }

    @Test
    void entriesAreInTheOrderOfTimeWithTheirOutcomesFirstAndBothFormsAgree() {
        var war = settledAtCapua("").round("gauls", "{type:'assault',army:'army-1-milan'}");
        war.battles().get(0).send("umpire", GAULS_WIN.replace("5", "2"));

        var entries = news(war, "rome", 1).get("entries");

        assertThat(each(entries, "entry").stream().map(Integer::valueOf).toList())
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(each(entries.get(entries.size() - 1).get("lines"), "type"))
                .startsWith("BattleSettled", "CityCaptured")
                .endsWith("RoundStarted");
        assertThat(entries.findValuesAsText("summary"))
                .containsExactlyInAnyOrderElementsOf(
                        war.get("rome", "/news?after=1").ok().findValuesAsText("summary"));
        assertThat(types(war, "rome", 1)).doesNotContain("BattleOpened").containsOnlyOnce("RoundStarted");
    }

    @Test
    void aShortPageKeepsTheWeightiestEntriesWhole() {
        var war = settledAtCapua("");
        war.send("gauls", "{type:'send-letter',to:['rome'],text:'Yield'}");
        war.send("gauls", "{type:'note',text:'A note'}");
        var all = news(war, "rome", 1).get("entries");

        var page = news(war, "rome", "1&limit=2");

        assertThat(page.get("entries")).containsExactly(all.get(all.size() - 3), all.get(all.size() - 2));
        assertThat(page.get("truncated").asBoolean()).isTrue();
    }

    @Test
    void aCityThatHasFallenIsNoLongerUnderSiege() {
        var war = server.small("systems:{sieges:{targetWithArmy:2,easierEachRound:1}}")
                .round("gauls", ON_CAPUA);
        assertThat(types(war, "rome", 1)).contains("CitySummoned");
        war.send("rome", "{type:'stand-siege',place:'capua'}");
        if (!war.eventTypes("rome").contains("CityCaptured")) {
            war.round();
        }

        for (var seat : List.of("rome", "gauls", "spectator")) {
            assertThat(types(war, seat, 1))
                    .contains("CityCaptured")
                    .doesNotContain("CitySummoned", "SiegeLaid", "SiegeRolled");
        }
    }

    @Test
    void aSiegeThatEndsLeavesItsLastRollInTheNews() {
        var war = server.small("systems:{sieges:{targetWithArmy:7}}").round("gauls", ON_CAPUA);
        war.send("rome", "{type:'stand-siege',place:'capua'}");

        war.send("umpire", "{type:'amend',reason:'r',change:{type:'lift-siege',place:'capua'}}");

        assertThat(types(war, "rome", 2)).containsSubsequence("SiegeRolled", "SiegeLifted");
    }

    @Test
    void onlyTheTurnThatIsRunningIsNews() {
        var war = server.small("systems:{'order-of-play':{moves:'in-turn'}}");
        for (int i = 0; i < 2; i++) {
            war.send(war.view("umpire").at("/waitingFor/0").asText(), "{type:'submit-orders',orders:[]}");
        }

        assertThat(war.eventTypes("rome")).filteredOn("TurnPassed"::equals).hasSizeGreaterThan(1);
        assertThat(types(war, "rome", 0)).containsOnlyOnce("TurnPassed");
    }

    @Test
    void aLeaguesSpectatorReadsWhoWonAndARewindBringsTheOpeningBack() {
        var war = server.create("campaigns", TestCampaign.namedSetup("systems:{challenges:{mustAccept:true}}"));
        war.send("carthage", "{type:'challenge',opponent:'rome',place:'roma'}");
        int opened = war.head();
        war.battles().get(0).send("umpire", "{type:'report-result',winner:'carthage'}");

        var first = news(war, "spectator", 1).at("/entries/0/lines/0");
        assertThat(first.get("summary").asText()).startsWith("Carthage won");
        assertThat(first.get("weight").asInt()).isEqualTo(2);
        assertThat(types(war, "spectator", 1)).doesNotContain("ChallengeOpened", "ChallengeIssued");

        war.send("umpire", "{type:'rewind',to:" + opened + ",reason:'Not played yet'}");
        assertThat(types(war, "spectator", 1)).contains("ChallengeOpened").doesNotContain("BattleSettled");
    }

    @Test
    void anOfferIsNewsUntilItIsAnsweredAndAChangeUntilItIsMade() {
        var war = server.small("");
        war.send("gauls", "{type:'offer-alliance',to:'rome'}");
        war.amend("{type:'set-rules',rules:{armySize:10}}").ok();
        assertThat(types(war, "rome", 1)).contains("AllianceOffered", "ChangeScheduled");

        war.send("rome", "{type:'offer-alliance',to:'gauls'}");
        war.round();

        assertThat(types(war, "rome", 1))
                .contains("AllianceFormed", "RulesSet")
                .doesNotContain("AllianceOffered", "ChangeScheduled");
    }

    @Test
    void anEnemyArmyThatComesIntoSightIsNewsOnlyToWhoeverSeesIt() {
        var war = server.small("fog:true").round("gauls", march("1-milan", "po"));

        var sighting = news(war, "rome", 1).at("/entries/0/lines/0");

        assertThat(sighting.get("summary").asText()).matches("Rome sighted .* \\(Gauls\\) at po\\.");
        assertThat(sighting.get("weight").asInt()).isEqualTo(3);
        assertThat(types(war, "spectator", 1)).doesNotContain("ForcesSighted");
        int read = war.head();
        assertThat(types(war.round(), "rome", read)).doesNotContain("ForcesSighted");
    }

    @Test
    void aReportedResultIsNewsUntilTheBattleIsSettled() {
        var war = server.small("").round("gauls", ON_CAPUA);
        var battle = war.battles().get(0);
        battle.send("gauls", GAULS_WIN);
        assertThat(types(war, "carthage", war.head())).containsExactly("ResultReported");

        battle.send(
                "rome",
                war.get("rome", "/todo").ok().at("/items/0/answers/0/command").toString());

        assertThat(types(war, "carthage", 1)).contains("BattleSettled").doesNotContain("ResultReported");
    }

    @Test
    void whatIsDoneInASettledBattleIsToldInItsPlaceAndCanBeMarkedRead() {
        var war = settledAtCapua("");
        var battle = firstBattle(war);
        int settled = war.head();
        battle.send("rome", "{type:'raise-dispute',entry:2,text:'We won'}");
        war.send("gauls", "{type:'send-letter',to:['carthage'],text:'He did not'}");
        battle.send("umpire", "{type:'rule-on-dispute',dispute:1,upheld:false,text:'You lost'}");

        var news = news(war, "carthage", settled);
        assertThat(news.findValuesAsText("type")).containsExactly("DisputeRaised", "LetterSent", "DisputeRuled");
        assertThat(news.at("/entries/0/battle").asText()).isEqualTo(battle.id());
        var read = news.get("cursor").asText();
        assertThat(types(war, "carthage", read)).isEmpty();
        assertThat(news(war, "carthage", read).get("cursor").asText()).isEqualTo(read);
        assertThat(war.get("carthage", "/news?after=" + war.head()).ok().get("items"))
                .isEmpty();

        battle.send("gauls", "{type:'file-report',title:'A rout',text:'They ran.'}");
        assertThat(types(war, "carthage", read)).containsExactly("ReportFiled");
    }

    @Test
    void aBattleThatFogHidesShowsInNoEntryOrCursor() {
        var war = settledAtCapua("fog:true");
        var battle = firstBattle(war);
        var before = news(war, "carthage", 1);

        battle.send("rome", "{type:'raise-dispute',entry:2,text:'We won'}");

        assertThat(news(war, "carthage", 1)).isEqualTo(before);
        assertThat(types(war, "gauls", war.head())).containsExactly("DisputeRaised");
        assertThat(news(war, "carthage", cursor(war, "gauls")).get("entries")).isEmpty();
    }

    @Test
    void aFaultyCursorIsRefusedByName() {
        var reply = server.small("").get("rome", "/news/entries?after=yesterday");

        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.detail()).contains("'after'", "yesterday");
    }
}
