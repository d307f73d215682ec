package muster.api.releases;

import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import muster.game.form.Frozen;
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
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A verdict depends on the log alone. {@link ReleasedGamesTest} has the games that JDK 25 wrote. */
class OutsideFactsTest {
    private static final Release RELEASE = Release.second("outside-facts");

    /** Its clock stands at noon on Saturday 20 March 2027. */
    private static final TestServer SERVER = TestServer.fresh();

    private static final Client CLIENT = SERVER.client;

    private static final String PROPOSAL = """
            {type:'propose',command:{type:'amend',reason:'New figures',change:{type:'edit-campaign',changes:[
              {type:'set-army-list',country:'rome',army:'Gen El, 11 auxilia'}]}}}""";

    @TempDir
    Path temp;

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    private Verdict verify(List<String> archive) throws IOException {
        return Verifier.verify(Files.write(temp.resolve("archive.jsonl"), archive), Progress.UNWATCHED);
    }

    private static List<String> released(String name) {
        return RELEASE.archive(name + "-running").lines().toList();
    }

    private static List<String> exported(Remote game) {
        return game.export("umpire").lines().toList();
    }

    private static void isSound(Remote game) {
        assertThat(game.get("umpire", "/audit").ok().get("verdict").asText()).isEqualTo("sound");
    }

    /** The archive of a game that ended after that entry. */
    private static List<String> upTo(int n, List<String> archive) {
        var head =
                Json.object().put("n", n).set("hash", Json.parse(archive.get(n)).get("hash"));
        return Frozen.plus(archive.subList(0, n + 1), "{\"heads\":{\"campaign\":" + head + "}}");
    }

    private static Consumer<ObjectNode> deadlineMovedBy(Duration by) {
        return entry -> {
            var event = entry.findParent("deadline");
            var moved = Instant.parse(event.get("deadline").asText()).plus(by).toString();
            event.put("deadline", moved);
            entry.path("facts").forEach(fact -> ((ObjectNode) fact).put("answer", moved));
        };
    }

    @ParameterizedTest
    @ValueSource(strings = {"old-zone", "new-capital"})
    void anArchiveThatJdk17WroteIsSound(String name) throws IOException {
        assertThat(verify(RELEASE.read("jdk-17/" + name + ".jsonl").lines().toList())
                        .fault())
                .isNull();
    }

    @ParameterizedTest
    @CsvSource({"PT1H,true", "-PT1H,true", "-PT12H,true", "P2D,false", "-P2D,false", "P7D,false", "P365D,false"})
    void aStoredDeadlineIsTakenOnlyIfSomeZoneGivesIt(Duration by, boolean sound) throws IOException {
        var today = exported(CLIENT.small("deadlines:{orders:'Wednesdays at 19:00, America/Santiago'}"));

        for (var archive : List.of(today, upTo(1, released("new-zone")))) {
            assertThat(verify(Forgery.of(archive, "DeadlineSet", deadlineMovedBy(by)))
                            .verdict())
                    .isEqualTo(sound ? Verdict.Finding.SOUND : Verdict.Finding.BROKEN);
        }
    }

    @ParameterizedTest
    @CsvSource({"PT1H,true", "-PT1H,true", "PT12H,false", "-P2D,false"})
    void anExtensionMayDifferOnlyByAClockChange(Duration by, boolean sound) throws IOException {
        var war = CLIENT.small("deadlines:{orders:'Wednesdays at 19:00, Europe/London'}");
        war.send("umpire", "{type:'extend-deadline',by:'P2W'}");

        for (var archive : List.of(exported(war), upTo(5, released("new-zone")))) {
            assertThat(verify(Forgery.of(archive, "extend-deadline", deadlineMovedBy(by)))
                            .ok())
                    .isEqualTo(sound);
        }
    }

    @Test
    void aLengthOfTimeAsksNothingOutsideSoItMustBeExact() throws IOException {
        var archive = exported(CLIENT.small("deadlines:{orders:'P7D'}"));

        assertThat(archive.get(1)).doesNotContain("\"facts\"");
        assertThat(verify(Forgery.of(archive, "DeadlineSet", deadlineMovedBy(Duration.ofMinutes(1))))
                        .fault())
                .contains("other events");
    }

    @Test
    void anEntryMustRecordJustTheFactsThatDecidedIt() throws IOException {
        var archive = exported(CLIENT.small("deadlines:{orders:'Daily at 21:00, Europe/London'}"));

        assertThat(verify(Forgery.of(archive, "DeadlineSet", entry -> entry.remove("facts")))
                        .fault())
                .contains("records no deadline");
        assertThat(verify(Forgery.of(
                                archive,
                                "DeadlineSet",
                                entry -> entry.withArray("facts").addObject().put("subject", "weather")))
                        .fault())
                .contains("other facts");
    }

    /** The released game, as if its zone had come after every JDK. */
    @Test
    void aGameInAnUnknownZonePlaysOnAtItsOwnHour() {
        var archive = released("new-zone").stream()
                .map(line -> line.replace("America/Coyhaique", "America/Futura"))
                .toList();
        var imported = CLIENT.tryImport(String.join("\n", Forgery.of(archive, "Futura", entry -> {})) + "\n")
                .ok();
        var war = Remote.of(CLIENT, imported);
        assertThat(imported.get("warnings").toString()).contains("doesn't know the time zone America/Futura");
        assertThat(war.view("rome").get("deadline").asText()).isEqualTo("2027-03-24T22:00:00Z");

        war.send("umpire", "{type:'extend-deadline',by:'P7D'}");
        assertThat(war.view("rome").get("deadline").asText()).isEqualTo("2027-03-31T22:00:00Z");

        war.send("umpire", "{type:'set-deadlines',orders:'Wednesdays at 19:00, America/Futura',missesToBot:0}");
        assertThat(war.view("rome").get("deadline").asText()).isEqualTo("2027-03-24T22:00:00Z");

        isSound(war);
    }

    @Test
    void aZoneOrALetterThatTheServerDoesNotKnowIsStillRefusedWhenItIsTyped() {
        var war = CLIENT.small("");

        assertThat(war.attempt("umpire", "{type:'set-deadlines',orders:'Daily at 21:00, America/Futura'}")
                        .detail())
                .contains("is no time zone");
        var setup = TestCampaign.smallSetup("").toString().replace("gauls", "x" + Character.toString(0x50000));
        assertThat(CLIENT.call("POST", "/v1/campaigns", Client.HOST_KEY, setup).detail())
                .contains("a character that this server doesn't know");
    }

    /** The archive with every typed list in a notation that today's reader refuses. */
    private static List<String> inALostNotation(List<String> archive) {
        var typed = Pattern.compile("(\"(?:army|list|given)\":\")(?!\\d+x)([^\"]* )");
        var changed = archive.stream()
                .map(line -> typed.matcher(line).replaceAll("$12 Qq, $2"))
                .toList();
        return Forgery.of(changed, "2 Qq, ", entry -> {});
    }

    @ParameterizedTest
    @ValueSource(strings = {"lists-waiting", "lists-refused"})
    void aReleasedGameIsSoundWhateverTheReaderNowMakesOfItsLists(String name) throws IOException {
        assertThat(verify(inALostNotation(released(name))).fault()).isNull();
    }

    @Test
    void soIsANewOne() throws IOException {
        var war = CLIENT.small("""
                systems:{'house-rules':{actions:[
                  {id:'misspelt',label:'Misspelt',do:[{type:'set-army-list',country:'rome',army:'12 Zz'}]},
                  {id:'short',label:'Short',do:[{type:'set-army-list',country:'rome',army:'7 spears'}]}]}}""");
        war.amend("{type:'add-country',country:{id:'huns',army:'12 LH'},cities:['zama']}")
                .ok();
        war.send("rome", "{type:'house-action',action:'misspelt'}");
        war.send("rome", "{type:'house-action',action:'short'}");
        war.send("rome", PROPOSAL);
        List.of("carthage", "gauls").forEach(seat -> war.send(seat, "{type:'agree',proposal:1}"));

        assertThat(war.eventTypes("umpire")).contains("CountryJoined", "HouseRuleFailed", "Proposed");
        assertThat(verify(inALostNotation(exported(war))).fault()).isNull();
    }

    @Test
    void aProposalAndAChangeThatWaitsHoldTheirListsAsTheyWereRead() {
        var war = CLIENT.small("").round("rome", march("1-roma", "po"), "gauls", march("1-milan", "po"));

        var proposed = war.send("rome", PROPOSAL);
        war.amend("{type:'add-country',country:{id:'huns',army:'Gen Cv, LH x11'},cities:['zama']}")
                .ok();

        assertThat(proposed.at("/command/command/change/changes/0/army").asText())
                .isEqualTo("Gen El, 11 auxilia");
        assertThat(proposed.at("/events/0/command/change/changes/0/army").asText())
                .isEqualTo("1xEl (Gen), 11xAx");
        assertThat(war.view("gauls").at("/pendingChanges/0/change/country/army").asText())
                .isEqualTo("1xCv (Gen), 11xLH");
        isSound(war);
    }

    @Test
    void theListsThatAReleaseLeftWaitingAreReadWhenTheirTimeComes() {
        var war = CLIENT.importArchive(RELEASE.archive("lists-waiting-running"));

        var carried = war.send("gauls", "{type:'agree',proposal:1}");
        war.send("umpire", "{type:'force-deadline'}");

        assertThat(carried.findValuesAsText("summary")).contains("The new armies of rome have 1xEl (Gen), 11xAx.");
        assertThat(war.view("umpire").get("armies"))
                .filteredOn(army -> army.get("country").asText().equals("greeks"))
                .singleElement()
                .satisfies(army -> assertThat(Quoted.each(army.get("elements"), "element"))
                        .hasSize(5)
                        .containsOnly("Pk"));
        isSound(war);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "12xSp", "2xCv (Gen), 10xSp", "1xZz (Gen), 11xSp", "1xCv (Gen), 1000xSp"})
    void aRecordedListMustBeAnArmy(String answer) throws IOException {
        var war = CLIENT.small("");
        war.send("rome", PROPOSAL);

        var forged = Forgery.of(
                exported(war), "auxilia", entry -> entry.withObject("/facts/0").put("answer", answer));

        assertThat(verify(forged).fault()).contains("records no army-list");
    }

    @Test
    void aReleasedGameRollsTensAndUnitsFromItsNextEntryAndSkipsAThrowThatIsNowRefused() {
        var war = CLIENT.importArchive(RELEASE.archive("throws-running"));
        int head = war.head();

        war.round();

        var since = Json.array().addAll(war.log("umpire").subList(head, war.head()));
        var faces = since.findValuesAsText("face");
        assertThat(since.findValuesAsText("die")).hasSize(5).containsOnly("d6");
        assertThat(since.findValuesAsText("total"))
                .containsExactly(String.join("", faces.subList(0, 2)), String.join("", faces.subList(2, 5)));
        assertThat(since.findValuesAsText("reason")).singleElement().asString().startsWith("'2d6 3' isn't a throw");
        assertThat(war.view("rome").get("round").asText()).isEqualTo("summer");
        war.amend("{type:'set-rules',rules:{storms:false}}").ok();
        isSound(war);
    }
}
