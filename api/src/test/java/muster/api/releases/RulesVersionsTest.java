package muster.api.releases;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import muster.game.Referee;
import muster.infra.Progress;
import muster.infra.archive.Verdict;
import muster.infra.archive.Verifier;
import muster.testing.Client;
import muster.testing.Forgery;
import muster.testing.Quoted;
import muster.testing.Remote;
import muster.testing.TestCampaign;
import muster.testing.TestServer;
import muster.wire.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A released game takes the newest rules at its next entry, and never goes back. */
class RulesVersionsTest {
    private static final Client CLIENT = TestServer.shared().client;
    private static final String NOTE = "{type:'note',text:'%s'}";

    @TempDir
    Path temp;

    private static Remote released(String name) {
        return CLIENT.importArchive(Release.FIRST.archive(name + "-running"));
    }

    private Verdict verify(List<String> archive) throws IOException {
        return Verifier.verify(Files.write(temp.resolve("archive.jsonl"), archive), Progress.UNWATCHED);
    }

    private static List<String> withTwoMoreNotes() {
        var battle = released("reactions");
        battle.send("red", NOTE.formatted("First"));
        battle.send("red", NOTE.formatted("Second"));
        return battle.export("umpire").lines().toList();
    }

    @Test
    void aGameThatSpansTwoVersionsHasEachResultUnderItsOwnAndIsSound() throws IOException {
        var battle = released("reactions");

        battle.send("blue", "{type:'react',option:'stand'}");

        var archive = battle.export("umpire").lines().toList();
        var fights = archive.stream()
                .map(Json::parse)
                .filter(line -> line.findValue("attackerLeading") != null)
                .toList();
        assertThat(fights)
                .map(line -> line.at("/entry/rules") + ": " + line.findValue("differential"))
                .containsExactly("1: 0", Referee.RULES_VERSION + ": 2");
        assertThat(verify(archive).verdict()).isEqualTo(Verdict.Finding.SOUND);
    }

    @Test
    void anEntryThatClaimsTheOlderVersionAfterANewerOneIsRefused() throws IOException {
        var forged = Forgery.of(withTwoMoreNotes(), "Second", entry -> entry.put("rules", 1));

        assertThat(verify(forged).verdict()).isEqualTo(Verdict.Finding.BROKEN);
        assertThat(verify(forged).fault())
                .contains("claims version 1 of the rules, after the game had reached version " + Referee.RULES_VERSION);
        assertThat(CLIENT.tryImport(String.join("\n", forged)).problem()).isEqualTo("422 bad-archive");
    }

    @Test
    void soIsABattleThatClaimsAnOlderVersionThanTheEntryThatOpenedIt() throws IOException {
        var war = CLIENT.small("").round("gauls", TestCampaign.march("1-milan", "po", "capua"));

        var forged = Forgery.of(war.export("umpire").lines().toList(), "create-battle", entry -> entry.put("rules", 1));

        assertThat(verify(forged).fault()).contains("claims version 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "'2'", "null"})
    void andOneThatNamesNoVersion(String rules) throws IOException {
        var forged = Forgery.of(withTwoMoreNotes(), "create-battle", entry -> entry.set("rules", Quoted.json(rules)));

        assertThat(verify(forged).fault()).contains("names no version of the rules");
    }

    @Test
    void aLaterReleasesEntryIsUndecidedEvenIfItsEventsAreUnknown() throws IOException {
        var later = Forgery.of(withTwoMoreNotes(), "Second", entry -> {
            entry.put("rules", Referee.RULES_VERSION + 1);
            entry.withObject("/events/0").put("type", "BalloonLaunched");
        });

        assertThat(verify(later).verdict()).isEqualTo(Verdict.Finding.UNDECIDED);
    }

    @Test
    void aCorrectionMadeUnderTheReleaseIsUndoneExactly() {
        var war = released("corrected-once");

        war.send(
                "umpire",
                "{type:'correct-result',battle:'" + war.id() + "-4-1',winner:'rome',losses:{gauls:12},reason:'r'}");

        assertThat(Quoted.byId(war.view("gauls").get("countries"), "gauls")
                        .get("pool")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void anArmyLeftWithNoGeneralHasOneFromTheNextEntryAndItsOldViewsStand() {
        var war = released("no-general");
        IntFunction<List<String>> generals =
                at -> Quoted.byId(war.get("gauls", "?at=" + at).ok().get("armies"), "army-1-milan")
                        .findValuesAsText("general");

        assertThat(generals.apply(war.head() - 1)).containsOnly("false");
        assertThat(generals.apply(war.head())).startsWith("true").containsOnlyOnce("true");
    }

    @Test
    void aBattleThatTheReleaseLeftWaitingForABotGoesOn() {
        var war = released("waits-for-a-bot");

        war.battles().get(0).send("rome", NOTE.formatted("Is anybody there?"));

        assertThat(war.battles()).isEmpty();
        assertThat(war.get("umpire", "/audit").ok().get("verdict").asText()).isEqualTo("sound");
    }

    @Test
    void aListThatTheReleaseMisreadStaysAsItWasReadAndIsReadRightlyInANewGame() throws IOException {
        var archive = Release.FIRST.archive("misread-list-running").lines().toList();
        assertThat(verify(archive).verdict()).isEqualTo(Verdict.Finding.SOUND);
        var army = Quoted.byId(released("misread-list").view("rome").get("armies"), "army-1-roma");
        assertThat(army.findValuesAsText("element")).hasSize(12).containsOnly("Cv", "Bd", "Ps");

        var setup = Json.parse(archive.get(1)).findValue("setup");
        assertThat(CLIENT.post("/v1/campaigns", Client.HOST_KEY, Json.bytes(setup))
                        .detail())
                .startsWith("The army of rome has 15 elements");
    }

    @Test
    void aStoredSetUpKeepsTheDelayThatWasWrittenIntoIt() {
        var battle = released("relief-comes-late");
        int fought = battle.get("umpire", "/log?type=InterceptionFought")
                .ok()
                .at("/entries/0/n")
                .asInt();
        battle.send("umpire", "{type:'rewind',to:" + (fought - 1) + ",reason:'r'}");

        var again = battle.send("french", "{type:'report-interception',column:'column-1',winner:'french'}");

        assertThat(again.findValue("arrivalDay").asInt()).isEqualTo(8);
    }
}
