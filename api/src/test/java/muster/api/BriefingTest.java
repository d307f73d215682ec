package muster.api;

import static muster.testing.Quoted.each;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.List;
import muster.testing.Remote;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

class BriefingTest {
    private final TestServer server = TestServer.shared();

    private static JsonNode items(Remote game, String seat, String route) {
        return game.get(seat, route).ok().get("items");
    }

    /** Entry 4 opens a battle between Rome and the Gauls. */
    private Remote atCapua(String fields) {
        return server.client.small(fields).round("gauls", march("1-milan", "po", "capua"));
    }

    @Test
    void whatMattersMostToASeatComesFirstAndBookkeepingIsLeftOut() {
        var war = atCapua("");
        war.battles().get(0).send("umpire", "{type:'report-result',winner:'gauls',losses:{rome:5,gauls:1}}");
        war.round("gauls", "{type:'assault',army:'army-1-milan'}");
        war.battles().get(0).send("umpire", "{type:'report-result',winner:'gauls',losses:{rome:2,gauls:1}}");

        var rome = items(war, "rome", "/news?after=1");
        var carthage = items(war, "carthage", "/news?after=1");

        assertThat(rome.get(0).get("weight").asInt()).isEqualTo(4);
        assertThat(rome)
                .filteredOn(item -> item.get("weight").asInt() == 4)
                .map(item -> item.get("type").asText())
                .contains("BattleSettled", "CityCaptured");
        assertThat(each(rome, "weight"))
                .isSortedAccordingTo(Comparator.reverseOrder())
                .doesNotContain("0");
        assertThat(rome.toString()).doesNotContain("are in", "Seed");
        assertThat(each(carthage, "weight")).isNotEmpty().doesNotContain("4");
        assertThat(items(war, "rome", "/news?after=" + war.head())).isEmpty();
        assertThat(war.get("rome", "/news?after=1&limit=1")
                        .ok()
                        .get("truncated")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void aRewindIsNewsWithItsReasonAndWhatItVoidedIsNot() {
        var war = atCapua("");
        war.send("umpire", "{type:'rewind',to:1,reason:'Wrong map'}");

        var news = items(war, "rome", "/news?after=1");

        assertThat(news.get(0).get("summary").asText()).contains("Wrong map");
        assertThat(each(news, "entry")).containsOnly("5");
    }

    @Test
    void newsAndTasksKeepLettersAndFoggedBattlesFromOtherSeats() {
        var war = atCapua("fog:true");
        war.send("gauls", "{type:'send-letter',to:['rome'],text:'Yield'}");
        war.battles().get(0).send("rome", "{type:'raise-dispute',entry:1,text:'Wrong table'}");

        assertThat(items(war, "rome", "/news").toString()).contains("Yield");
        for (var seat : List.of("carthage", "spectator")) {
            assertThat(items(war, seat, "/news").toString() + items(war, seat, "/todo"))
                    .doesNotContain("Yield", "capua", "-4-1", "Wrong table");
            assertThat(war.get(seat, "/todo?as=rome").status()).isEqualTo(403);
            assertThat(war.get(seat, "/news?as=rome").status()).isEqualTo(403);
        }
        assertThat(items(war, "umpire", "/todo?as=rome")).isEqualTo(items(war, "rome", "/todo"));
    }

    @Test
    void aCampaignsListFollowsItsBattleFromTheTableToTheAnswer() {
        var war = server.client.small("");
        assertThat(each(items(war, "rome", "/todo"), "type")).containsExactly("orders");

        var battle =
                war.round("gauls", march("1-milan", "po", "capua")).battles().get(0);
        assertThat(each(items(war, "rome", "/todo"), "battle")).containsExactly(battle.id());
        assertThat(each(items(war, "rome", "/todo"), "type")).containsExactly("battle");
        assertThat(items(war, "carthage", "/todo")).isEmpty();

        battle.send("gauls", "{type:'report-result',winner:'gauls',losses:{rome:5,gauls:1}}");
        var result = items(war, "rome", "/todo").get(0);
        assertThat(result.get("type").asText()).isEqualTo("result");
        assertThat(result.get("summary").asText()).contains("a win for Gauls", "Rome lost 5");
        assertThat(items(war, "gauls", "/todo")).isEmpty();

        battle.send("rome", result.at("/answers/0/command").toString());
        assertThat(war.battles()).isEmpty();
    }

    @Test
    void anOfferAProposalAndABotComeWithTheirAnswers() {
        var war = server.client.small("umpire:'none'");
        war.send("gauls", "{type:'offer-alliance',to:'rome'}");
        war.send("gauls", "{type:'propose',command:{type:'pause'}}");

        var todo = items(war, "rome", "/todo");
        assertThat(each(todo, "type")).containsExactly("offer", "proposal", "orders");
        assertThat(todo.get(1).get("summary").asText()).isEqualTo("Gauls proposes to pause the game.");
        assertThat(todo.findValuesAsText("label")).containsExactly("Accept", "Decline", "Agree", "Object");

        war.send("rome", "{type:'set-bot',country:'rome',bot:true}");
        var bot = items(war, "rome", "/todo").get(0);
        assertThat(bot.get("type").asText()).isEqualTo("bot");
        war.send("rome", bot.at("/answers/0/command").toString());
        assertThat(each(items(war, "rome", "/todo"), "type")).doesNotContain("bot");
    }

    @Test
    void theUmpireSeesADisputeInABattleOfAnyYearUntilHeRules() {
        var war = atCapua("");
        var battle = war.battles().get(0);
        battle.send("umpire", "{type:'report-result',winner:'rome',losses:{rome:1,gauls:5}}");
        war.round().round().round();
        battle.send("gauls", "{type:'raise-dispute',entry:2,text:'We won'}");

        var dispute = items(war, "umpire", "/todo").get(0);
        assertThat(war.view("umpire").get("year").asInt()).isEqualTo(2);
        assertThat(dispute.get("battle").asText()).isEqualTo(battle.id());
        assertThat(dispute.get("summary").asText()).contains("Gauls", "We won");

        battle.send(
                "umpire",
                "{type:'rule-on-dispute',dispute:" + dispute.get("number") + ",upheld:true,text:'So you did'}");
        assertThat(items(war, "umpire", "/todo")).isEmpty();
    }

    @Test
    void aRewindsPreviewNamesTheCorrectionsThatItUndoes() {
        var war = atCapua("");
        war.send("umpire", "{type:'amend',reason:'A gift',change:{type:'set-pool',country:'rome',pool:9}}");

        var preview = war.attempt("umpire", "?dryRun=true", "{type:'rewind',to:1,reason:'r'}")
                .ok();

        assertThat(preview.at("/corrections/0/summary").asText()).contains("A gift");
        assertThat(preview.at("/battles/0/name").asText()).contains("capua");
    }

    @Test
    void theLogPagesBackwardAndTakesSeveralTypes() {
        var war = server.client.small("");
        for (int i = 0; i < 300; i++) {
            war.send("rome", i % 100 == 0 ? "{type:'send-letter',to:['gauls'],text:'t'}" : "{type:'note',text:'t'}");
        }

        assertThat(each(war.get("rome", "/log?before=10&limit=3").ok().get("entries"), "n"))
                .containsExactly("7", "8", "9");
        assertThat(each(
                        war.get("rome", "/log?before=999&limit=3&type=send-letter")
                                .ok()
                                .get("entries"),
                        "n"))
                .containsExactly("2", "102", "202");
        assertThat(each(
                        war.get("rome", "/log?after=2&before=202&type=send-letter")
                                .ok()
                                .get("entries"),
                        "n"))
                .containsExactly("102");
        for (var types : List.of("type=RoundStarted,send-letter", "type=RoundStarted&type=send-letter")) {
            assertThat(each(war.get("rome", "/log?" + types).ok().get("entries"), "n"))
                    .containsExactly("1", "2", "102", "202");
        }
    }

    @Test
    void aTokenKnowsOfAClaimWhoseReplyWasLost() {
        var war = server.client.small("");
        assertThat(war.get("rome", "/seats/rome/token")
                        .ok()
                        .get("claimUnfinished")
                        .asBoolean())
                .isFalse();

        server.client
                .call("POST", war.path() + "/seats/rome/token", war.tokens().get("rome"), "")
                .ok();

        assertThat(war.get("rome", "/seats/rome/token")
                        .ok()
                        .get("claimUnfinished")
                        .asBoolean())
                .isTrue();
        assertThat(war.get("gauls", "/seats/rome/token").status()).isEqualTo(403);
    }
}
