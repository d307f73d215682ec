package muster.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import muster.infra.Progress;
import muster.infra.archive.Verifier;
import muster.testing.TestServer;
import muster.wire.Json;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Finished games, kept as they were exported. Every later build must open them, and come to the same results. */
class FixturesTest {
    private static final ObjectNode RESULTS = Json.resource(FixturesTest.class, "/archives/results.json");

    @TempDir
    Path temp;

    static Stream<String> names() {
        return RESULTS.propertyStream().map(Map.Entry::getKey);
    }

    static String archive(String name) throws IOException {
        try (var in = new GZIPInputStream(FixturesTest.class.getResourceAsStream("/archives/" + name + ".jsonl.gz"))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    @ParameterizedTest
    @MethodSource("names")
    void itVerifiesAndReplaysToItsStoredResult(String name) throws IOException {
        var stored = RESULTS.get(name);
        var verdict =
                Verifier.verify(Files.writeString(temp.resolve("fixture.jsonl"), archive(name)), Progress.UNWATCHED);
        assertThat(verdict.ok()).as("%s", verdict).isTrue();
        assertThat(verdict.hash()).isEqualTo(stored.get("hash").asText());

        var game = TestServer.shared().client.importArchive(archive(name));

        assertThat(game.view("spectator").get("result")).isEqualTo(stored.get("result"));
        if (stored.has("pools")) {
            assertThat(game.rows("spectator", "pools")).isEqualTo(stored.get("pools"));
        }
    }
}
