package muster.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import muster.api.cli.Muster;
import muster.testing.Client;
import muster.testing.Quoted;
import muster.testing.Remote;
import muster.testing.TestCampaign;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Asking why over HTTP, and of an archive. */
class WhyApiTest {
    private static final String POOL = "/why?figure=pool&of=country:rome";
    private final Client server = TestServer.shared().client;

    @TempDir
    Path temp;

    private Remote afterCannae(String fields) {
        var war = server.small(fields);
        war.amend("{type:'move-army',army:'army-1-carthago',to:'cannae'}").ok();
        war.round("rome", TestCampaign.march("1-capua", "cannae", "zama"));
        war.battles().get(0).send("umpire", "{type:'report-result',winner:'carthage',losses:{rome:5,carthage:2}}");
        return war;
    }

    @Test
    void theStepsComeAsJsonAsCsvAndFromAnArchive() throws IOException {
        var war = afterCannae("");
        war.send("umpire", "{type:'amend',reason:'Miscounted',change:{type:'set-pool',country:'rome',pool:7}}");

        var why = war.get("rome", POOL).ok();

        assertThat(why.get("value").intValue()).isEqualTo(7);
        assertThat(Quoted.each(why.get("steps"), "value")).containsExactly("4", "6", "7");
        assertThat(why.at("/steps/2/entry").asInt()).isEqualTo(war.head());
        assertThat(war.get("rome", POOL + "&year=1&round=spring")
                        .ok()
                        .get("value")
                        .intValue())
                .isEqualTo(4);
        assertThat(war.get("rome", POOL, "Accept", "text/csv").raw().body())
                .startsWith("text,value,change,entry,broughtForward")
                .contains("2 unsacked cities give 4.,4,,1,");

        war.send("umpire", "{type:'end-game',reason:'r'}");
        var archive = Files.writeString(temp.resolve("war.jsonl"), war.export("umpire"))
                .toString();
        assertThat(replay(archive, "--why", "pool", "--of", "country:rome")
                        .lines()
                        .map(line -> line.substring(8)))
                .containsExactlyElementsOf(Quoted.each(why.get("steps"), "text"));
        assertThat(replay(
                        archive,
                        "--why",
                        "lost",
                        "--of",
                        "country:rome",
                        "--in",
                        war.rows("umpire", "battles").at("/0/id").asText()))
                .endsWith(": 5." + System.lineSeparator());
    }

    private static String replay(String... arguments) {
        var out = new StringWriter();
        int exit = Muster.run(
                new PrintWriter(out),
                new PrintWriter(out),
                Stream.concat(Stream.of("replay"), Stream.of(arguments)).toArray(String[]::new));
        assertThat(exit).as(out.toString()).isZero();
        return out.toString();
    }

    @Test
    void aBlindUmpireIsToldOnlyWhatHasOpened() {
        var war = server.small("fog:true,umpire:'blind'");
        war.round().round().round();

        assertThat(war.get("umpire", POOL).problem()).isEqualTo("404 no-such-figure");
        assertThat(war.get("umpire", POOL + "&as=rome").problem()).isEqualTo("403 not-opened");
        assertThat(war.get("umpire", POOL + "&at=1").ok().get("value").intValue())
                .isEqualTo(4);
        assertThat(war.get("umpire", POOL + "&at=1&atTheTime").problem()).isEqualTo("404 no-such-figure");
        assertThat(war.get("gauls", POOL + "&at=1&as=rome&atTheTime")
                        .ok()
                        .get("value")
                        .intValue())
                .isEqualTo(4);
    }

    @Test
    void theEntryThatIsBroughtForwardLeadsBackAYearAndARewindUndoesIt() {
        var war = afterCannae("");
        int before = war.head();
        war.round().round();
        var prestige = "/why?figure=prestige&of=country:carthage";

        var first = war.get("gauls", prestige).ok().at("/steps/0");

        assertThat(first.get("text").asText()).isEqualTo("Brought forward from year 1: 3.");
        var earlier =
                war.get("gauls", prestige + "&at=" + first.get("entry")).ok().get("steps");
        assertThat(earlier.at("/1/text").asText()).startsWith("Won the battle of cannae");
        war.send("umpire", "{type:'rewind',to:" + before + ",reason:'r'}");
        assertThat(war.get("gauls", prestige).ok().get("steps")).isEqualTo(earlier);
    }

    @Test
    void badQuestionsSayWhatIsWrong() {
        var war = server.small("");

        assertThat(war.get("rome", "/why?figure=gold&of=place:po").detail()).contains("It has garrison");
        assertThat(war.get("rome", "/why?of=country:rome").detail()).contains("It has pool, prestige");
        assertThat(war.get("rome", "/why?figure=pool&of=rome").problem()).isEqualTo("400 bad-parameter");
        assertThat(war.get("rome", "/why?figure=pool").problem()).isEqualTo("404 no-such-figure");
        assertThat(war.get("rome", POOL + "&at=99").problem()).isEqualTo("404 no-such-entry");
        assertThat(war.get("rome", "/why?figure=moveCost&of=force:army-1-roma&place=milan")
                        .detail())
                .contains("No road");
        assertThat(war.get("rome", "/why?figure=moveCost&of=force:army-1-roma&place=atlantis")
                        .problem())
                .isEqualTo("400 bad-parameter");
    }
}
