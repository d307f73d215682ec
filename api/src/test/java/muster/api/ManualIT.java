package muster.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import muster.testing.Client;
import muster.testing.Jar;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the manual's shell commands against the real jar, and looks for the output that it shows. */
class ManualIT {
    private static final Pattern BLOCK = Pattern.compile("(?s)```(sh|text)\n(.*?)```");

    @TempDir
    static Path temp;

    private static Jar jar;

    @BeforeAll
    static void serve() throws Exception {
        jar = new Jar(temp);
    }

    @AfterAll
    static void stop() {
        jar.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"api.md", "feed.md", "people.md", "umpiring.md"})
    void itsCommandsRunAndGiveWhatItShows(String page) throws Exception {
        assumeTrue(
                Jar.run(new ProcessBuilder("sh", "-c", "command -v curl && command -v jq"))
                                .exit()
                        == 0,
                "Left out: curl or jq is not installed.");
        var blocks = BLOCK.matcher(Files.readString(Path.of("../docs", page)))
                .results()
                .toList();
        var script = blocks.stream()
                .filter(block -> block.group(1).equals("sh"))
                .map(block -> block.group(2))
                .collect(Collectors.joining());

        var java = Path.of(System.getProperty("java.home"), "bin", "java");
        var shell = new ProcessBuilder(
                        "sh",
                        "-ec",
                        script.replace("http://127.0.0.1:8080", jar.client.base)
                                .replace("./muster ", "'" + java + "' -XX:TieredStopAtLevel=1 -jar muster.jar "))
                .directory(temp.toFile());
        shell.environment().put("MUSTER_HOST_KEY", Client.HOST_KEY);
        var ran = Jar.run(shell);

        assertThat(ran.exit()).as(ran.output()).isZero();
        var shown = blocks.stream()
                .filter(block -> block.group(1).equals("text"))
                .flatMap(block -> block.group(2).lines())
                .filter(line -> !line.contains("…"))
                .toList();
        assertThat(shown).isNotEmpty();
        assertThat(ran.output().lines()).containsSubsequence(shown);
    }
}
