package muster.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import muster.api.cli.Muster;
import muster.testing.Client;
import muster.testing.Quoted;
import muster.testing.Remote;
import muster.testing.TestCampaign;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Asking a game what happened, over HTTP and of its archive. */
class EventsApiTest {
    private static final String ARMY = "force:army-1-roma";

    private final Client server = TestServer.shared().client;

    @TempDir
    Path temp;

    private static JsonNode page(Remote game, String seat, String query) {
        return game.get(seat, "/events?" + query).ok();
    }

    private static List<String> each(Remote game, String seat, String query, String field) {
        return Quoted.each(page(game, seat, query).get("items"), field);
    }

    private static List<String> types(Remote game, String seat, String query) {
        return each(game, seat, query, "type");
    }

    /** Rome attacks at Cannae, and its army is wiped out. */
    private Remote afterCannae(String fields) {
        var war = server.small(fields);
        war.amend("{type:'move-army',army:'army-1-carthago',to:'cannae'}").ok();
        war.round("rome", TestCampaign.march("1-roma", "capua", "cannae"));
        war.battles().get(0).send("umpire", "{type:'report-result',winner:'carthage',losses:{rome:12,carthage:1}}");
        return war;
    }

    private static String battleOf(Remote war) {
        return war.rows("umpire", "battles").at("/0/id").asText();
    }

    @Test
    void anArmysHistoryRunsFromItsMusterThroughItsBattleToItsEndAndKeepsItsName() {
        var war = afterCannae("");
        var battle = battleOf(war);

        assertThat(types(war, "gauls", "about=" + ARMY))
                .containsSubsequence(
                        "ArmyMustered", "ArmyMoved", "BattleOpened", "BattleEnded", "BattleSettled", "ArmyLost");
        assertThat(types(war, "gauls", "about=unit:army-1-roma-3"))
                .containsSubsequence("BattleOpened", "BattleEnded", "BattleSettled")
                .doesNotContain("ArmyMoved");
        var ended = page(war, "gauls", "type=battleended&about=" + ARMY + ",place:cannae");
        assertThat(ended.at("/items/0/battle").asText()).isEqualTo(battle);
        assertThat(ended.at("/items/0/when/round").asText()).isEqualTo("spring");
        assertThat(ended.get("names").get(ARMY).asText()).isEqualTo("Army of roma");
        assertThat(ended.get("names").get("battle:" + battle).asText()).contains("cannae");
        assertThat(types(war.battle(battle), "gauls", "about=" + ARMY)).contains("BattleEnded");
        assertThat(war.get("rome", "/events?type=ArmyLost", "Accept", "text/csv")
                        .raw()
                        .body())
                .startsWith("entry,battle,when,time,type,summary,about,weight,voided,rerun,cursor")
                .contains(",1 spring,", "country:rome " + ARMY);
    }

    @Test
    void everyShownEventHasItsSubjects() {
        var war = server.small("");
        var reply = war.send("rome", "{type:'submit-orders',orders:[" + TestCampaign.march("1-roma", "capua") + "]}");
        var preview = war.attempt(
                        "umpire",
                        "?dryRun=true",
                        "{type:'amend',reason:'r',change:{type:'rename',what:'army',id:'army-1-roma',name:'Legio I'}}")
                .ok();

        assertThat(reply.at("/events/1/about")).isEqualTo(Quoted.json("['country:rome','" + ARMY + "','place:capua']"));
        assertThat(preview.get("events").findValues("about")).contains(Quoted.json("['" + ARMY + "','country:rome']"));
    }

    @Test
    void aSecretLooksLikeNothingUntilItsYearOpensAndACursorOutlastsThat() {
        var war = afterCannae("fog:true");
        var hidden = "battle:" + battleOf(war);
        var nothing = Quoted.json("{items:[],next:null,names:{}}");

        for (var query : List.of(
                "about=" + hidden, "about=force:nobody", "about=unit:army-1-roma-3", "type=ArmyLost", "q=wiped")) {
            assertThat(page(war, "spectator", query)).as(query).isEqualTo(nothing);
        }
        var inHidden = each(war, "rome", "type=BattleEnded", "cursor").get(0);
        assertThat(war.get("spectator", "/events?after=" + inHidden).detail().replace(inHidden, "X"))
                .isEqualTo(
                        war.get("spectator", "/events?after=99-1_1a1").detail().replace("99-1_1a1", "X"));
        assertThat(war.get("gauls", "/events?as=rome").problem()).isEqualTo("403 not-opened");
        var before = page(war, "spectator", "").get("items");
        assertThat(Quoted.each(before, "cursor").stream()
                        .filter(cursor -> cursor.startsWith("1a"))
                        .toList())
                .isEqualTo(IntStream.rangeClosed(
                                1,
                                each(war, "spectator", "order=newest&after=2", "type")
                                        .size())
                        .mapToObj(shown -> "1a" + shown)
                        .toList());
        var opened = page(war, "spectator", "type=RoundStarted")
                .at("/items/0/cursor")
                .asText();

        war.round().round();

        assertThat(types(war, "spectator", "about=" + hidden)).contains("BattleOpened", "BattleEnded");
        assertThat(types(war, "spectator", "atTheTime=true&about=" + hidden)).isEmpty();
        assertThat(types(war, "gauls", "as=rome&atTheTime=true&about=" + hidden))
                .contains("BattleEnded");
        assertThat(types(war, "gauls", "as=umpire&year=2")).isEmpty();
        assertThat(types(war, "spectator", "order=newest&after=" + opened))
                .contains("ArmyMustered")
                .doesNotContain("RoundStarted");
        assertThat(types(war, "spectator", "type=ArmyMustered&year=2")).isEmpty();
    }

    @Test
    void aLetterNeverOpensAndASecretNameIsNotGiven() {
        var war = server.small("fog:true");
        war.send("rome", "{type:'send-letter',to:['gauls'],text:'Hâtez-vous to Utica'}");
        war.round().round().round();
        war.amend("{type:'rename',what:'army',id:'army-2-roma',name:'The Ghost'}")
                .ok();

        assertThat(types(war, "gauls", "q=UTIC+hatez")).containsExactly("LetterSent");
        assertThat(types(war, "carthage", "q=hatez")).isEmpty();
        assertThat(types(war, "carthage", "q=hatez&as=gauls")).isEmpty();
        assertThat(page(war, "rome", "about=force:army-2-roma").get("names").toString())
                .contains("The Ghost");
        assertThat(page(war, "spectator", "about=force:army-2-roma&as=umpire").toString())
                .doesNotContain("Ghost");
    }

    @Test
    void aRewindVoidsABattleWithItsEventsAndAViewFindsTheRoundThatStands() {
        var war = afterCannae("");
        int summer = war.head();
        assertThat(war.get("rome", "?year=1&round=summer").ok()).isEqualTo(war.view("rome"));
        war.send("umpire", "{type:'rewind',to:1,reason:'r'}");

        assertThat(types(war, "rome", "about=place:cannae&minWeight=1")).isEmpty();
        assertThat(each(war, "rome", "type=BattleCreated,ArmyLost&voided=true", "voided"))
                .containsExactly("true", "true");
        assertThat(war.get("rome", "?round=summer").problem()).isEqualTo("404 no-such-period");

        war.round().round().round();
        var view = war.get("rome", "?year=1&round=Summer").ok();
        assertThat(view.get("at").asInt()).isGreaterThan(summer);
        assertThat(view).isEqualTo(war.get("rome", "?at=" + view.get("at")).ok());
        assertThat(view.get("round").asText()).isEqualTo("summer");
        assertThat(war.get("rome", "?year=2").ok()).isEqualTo(war.view("rome"));
    }

    @Test
    void aRerunsEntriesAreMarkedAndTellTheStoryButMakeNoNews() {
        var war = afterCannae("");
        var battle = battleOf(war);
        war.round().round();
        int before = war.head();

        war.send(
                "umpire",
                "{type:'rerun',reason:'Misheard',edits:[{type:'result',battle:'" + battle
                        + "',winner:'rome',losses:{rome:1,carthage:2}}]}");

        assertThat(types(war, "rome", "about=" + ARMY)).contains("BattleEnded").doesNotContain("ArmyLost");
        assertThat(each(war, "rome", "type=ArmyLost&voided=true", "voided")).containsExactly("true");
        assertThat(each(war, "rome", "type=BattleSettled,YearEnded", "rerun"))
                .hasSize(2)
                .containsOnly(String.valueOf(before + 1));
        assertThat(war.get("rome", "?year=1&round=autumn").ok().get("at").asInt())
                .isGreaterThan(before);
        assertThat(war.get("rome", "/gazette?year=1").ok().findValuesAsText("winner"))
                .containsExactly("rome");
        var news = war.get("rome", "/news?after=" + before).ok().get("items");
        assertThat(Quoted.each(news, "type")).doesNotContain("BattleSettled", "YearStarted");
        assertThat(Quoted.each(news, "entry")).contains(String.valueOf(war.head()));
    }

    @Test
    void aMistakeIsNamed() {
        var war = afterCannae("");
        Map.of(
                        "/events?about=rome", "A subject is country:",
                        "/events?type=ArmyLoss", "The nearest is 'ArmyLost'",
                        "/events?round=winter", "spring, summer, autumn",
                        "/events?year=7", "no year 7",
                        "/events?minWeight=5", "from 0 to 4",
                        "/events?after=soon", "'after' must be",
                        "?year=1&round=autumn", "It has had spring and summer",
                        "?year=1&at=1", "not both")
                .forEach((path, words) ->
                        assertThat(war.get("rome", path).detail()).contains(words));
        assertThat(war.battle(battleOf(war)).get("rome", "/events?year=1").detail())
                .contains("Only a campaign");
        assertThat(types(war, "rome", "q=%25")).isEmpty();
        assertThat(types(war, "rome", "after=999")).isEmpty();
    }

    @Test
    void anArchiveAnswersWithNoServer() throws IOException {
        var war = afterCannae("fog:true");
        var archive = Files.writeString(temp.resolve("war.jsonl"), war.export("umpire"));
        Function<String, String> replay = options -> {
            var out = new StringWriter();
            Muster.run(new PrintWriter(out), new PrintWriter(out), ("replay|" + archive + "|" + options).split("\\|"));
            return out.toString();
        };

        assertThat(replay.apply("--about|" + ARMY + "|--min-weight|1"))
                .containsSubsequence(each(war, "umpire", "minWeight=1&about=" + ARMY, "summary"))
                .contains("Year 1, spring", "(battle:")
                .doesNotContain("Orders opened");
        assertThat(replay.apply("--about|battle:" + battleOf(war) + "|--type|BattleEnded"))
                .contains("won the battle");
        assertThat(replay.apply("--search|won|--as|spectator")).isEqualToIgnoringNewLines("No event matches.");
        assertThat(replay.apply("--year|1|--round|summer"))
                .contains("Orders opened")
                .doesNotContain("spring");
        assertThat(replay.apply("--type|ArmyMoved,ArmyMustered|--from|2").lines())
                .noneMatch(line -> line.startsWith("     1 "));
        assertThat(replay.apply("--type|ArmyMoved|--to|1")).contains("No event matches.");
        assertThat(replay.apply("--year|3")).contains("no year 3");
    }
}
