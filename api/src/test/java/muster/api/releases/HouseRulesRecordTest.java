package muster.api.releases;

import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import muster.infra.Progress;
import muster.infra.archive.Verdict;
import muster.infra.archive.Verifier;
import muster.testing.Forgery;
import muster.testing.Remote;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the release's house rules wrote still verifies, and its games go on under today's rules. */
class HouseRulesRecordTest {
    private static final Release RELEASE = Release.second("house-rules");

    @TempDir
    Path temp;

    @ParameterizedTest
    @ValueSource(ints = {17, 25})
    void fractionsThatEitherJdkPrintedAreSoundAndNoOthers(int jdk) throws IOException {
        var archive = RELEASE.read("jdk-" + jdk + "/fractions.jsonl");
        var forged = Forgery.of(
                archive.lines().toList(),
                "Announced",
                entry -> entry.findParents("text")
                        .forEach(event -> ((ObjectNode) event)
                                .put("text", event.get("text").asText().replace("0.1", "0.2"))));

        assertThat(Verifier.verify(Files.writeString(temp.resolve("sound.jsonl"), archive), Progress.UNWATCHED)
                        .fault())
                .isNull();
        assertThat(Verifier.verify(Files.write(temp.resolve("forged.jsonl"), forged), Progress.UNWATCHED)
                        .verdict())
                .isEqualTo(Verdict.Finding.BROKEN);
    }

    @Test
    void todayFractionsHaveTheirFewestDigits() {
        var war = Fractions.printed(TestServer.shared().client);

        assertThat(war.log("umpire").stream()
                        .skip(1)
                        .flatMap(entry -> entry.get("events").findValuesAsText("summary").stream()))
                .contains("2.0E23, 0.1, 0.002 and -1.0E23 and 2.82879384806159E17", "n rose by 6, to 6.")
                .anyMatch(summary -> summary.endsWith("not 2.0E23."))
                .noneMatch(summary -> summary.contains("5.6843418860808015"));
    }

    private static List<String> ladder(Remote war, String seat) {
        return war.rows(seat, "counters")
                .valueStream()
                .filter(row -> row.get("counter").asText().equals("scenario"))
                .map(row -> row.get("value").asText())
                .toList();
    }

    @Test
    void aReleasedLadderIsKeptFromTheOthersLedgersUntilTheYearEnds() {
        var war = TestServer.shared().client.importArchive(RELEASE.archive("house-rules-under-fog-running"));
        war.amend("{type:'move-army',army:'army-1-roma',to:'capua'}").ok();
        war.round("rome", march("1-roma", "cannae"))
                .battles()
                .get(0)
                .send("umpire", "{type:'report-result',winner:'rome',losses:{rome:0}}");

        assertThat(Stream.of("gauls", "spectator").map(seat -> ladder(war, seat)))
                .containsOnly(List.of("1"));
        assertThat(Stream.of("rome", "umpire").map(seat -> ladder(war, seat))).containsOnly(List.of("1", "2"));
        assertThat(war.view("gauls").at("/counters/scenario").asInt()).isOne();

        war.round();
        assertThat(Stream.of("gauls", "rome", "umpire").map(seat -> ladder(war, seat)))
                .containsOnly(List.of("1", "2"));
        assertThat(war.get("umpire", "/audit").ok().get("verdict").asText()).isEqualTo("sound");
    }
}
