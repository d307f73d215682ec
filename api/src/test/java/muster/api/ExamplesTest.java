package muster.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import muster.infra.Progress;
import muster.infra.archive.Verifier;
import muster.testing.Client;
import muster.testing.Forgery;
import muster.testing.Jar;
import muster.testing.Photos;
import muster.testing.SamplePictures;
import muster.testing.TestServer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The scripts in examples/. They are left out where Node.js is missing. */
class ExamplesTest {
    @TempDir
    Path temp;

    @BeforeAll
    static void needsNode() throws Exception {
        assumeTrue(
                Jar.run(new ProcessBuilder("sh", "-c", "command -v node")).exit() == 0,
                "Left out: Node.js is not installed.");
    }

    private static Jar.Ran run(String... command) throws Exception {
        var builder = new ProcessBuilder(command).directory(new File(".."));
        builder.environment().put("MUSTER_HOST_KEY", Client.HOST_KEY);
        return Jar.run(builder);
    }

    private Jar.Ran verify(String archive) throws Exception {
        return run(
                "node",
                "examples/verify-archive.mjs",
                Files.writeString(temp.resolve("archive.jsonl"), archive).toString());
    }

    @Test
    void theClientPlaysACampaignYear() throws Exception {

        var ran = run("node", "examples/play-a-year.mjs", TestServer.shared().client.base);

        assertThat(ran.exit()).as(ran.output()).isZero();
        assertThat(ran.output()).contains("The campaigning of 218 BC ended.", "syracuse");
    }

    @Test
    void theStrangersVerifierAgreesWithOursAndCatchesAChangedEntryAndAForgedRoll() throws Exception {
        var archive = FixturesTest.archive("punic-war");
        var ours = Verifier.verify(Files.writeString(temp.resolve("ours.jsonl"), archive), Progress.UNWATCHED);

        assertThat(verify(archive).output().strip())
                .isEqualTo("Sound: %d entries, and %d of %2$d server rolls checked."
                        .formatted(ours.entries(), ours.rollsChecked()));
        assertThat(verify(archive.replaceFirst("\"elements\":10", "\"elements\":12"))
                        .output())
                .contains("entry 1 of campaign doesn't match its hash");
        var forged = Forgery.of(
                archive.lines().toList(),
                "\"storm\"",
                entry -> ((ObjectNode) entry.at("/rolls/0"))
                        .put("face", entry.at("/rolls/0/face").asInt() % 6 + 1));
        assertThat(verify(String.join("\n", forged)).output()).contains("is not the seed's");
    }

    @Test
    void theStrangersVerifierCatchesADroppedPicture() throws Exception {
        var war = TestServer.shared()
                .client
                .campaign("{scenario:'two-kingdoms'}")
                .round("west", "{type:'march',army:'army-1-westfield',route:['ford','eastfield']}");
        var battle = war.battles().get(0);
        var picture = Photos.upload(battle, "west", SamplePictures.read("upright.jpg"));
        battle.send("west", "{type:'file-report',text:'We held.',pictures:[{picture:'" + picture + "'}]}");
        var archive = war.export("umpire");

        assertThat(verify(archive).output()).startsWith("Sound");
        assertThat(verify(archive.replaceAll("(?m)^\\{\"picture\".*\n", "")).output())
                .contains(picture + " is named, but missing");
    }

    @Test
    void theStrictTypeScriptClientPlaysATurnWithNoCasts() throws Exception {
        var built = Files.exists(Path.of("../examples/typescript/target/play-a-turn.js"));
        assumeTrue(built || Boolean.getBoolean("browser.required"), "Left out: examples/typescript is not built.");

        var ran = run("node", "examples/typescript/target/play-a-turn.js", TestServer.shared().client.base);

        assertThat(ran.output()).contains("Fight it against Eastmark", "The winner: west", "News: Westmark won");
        assertThat(Path.of("../examples/typescript/play-a-turn.ts"))
                .content()
                .doesNotContainPattern("\\bas\\s|\\bany\\b|@ts-|\\w!\\.");
    }
}
