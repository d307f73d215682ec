package muster.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static muster.testing.Quoted.each;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import muster.api.cli.Muster;
import muster.testing.Client;
import muster.testing.Forgery;
import muster.testing.OneYear;
import muster.testing.Remote;
import muster.testing.TestServer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Archives at the command line and over HTTP. */
class ArchiveApiTest {
    private static final Client CLIENT = TestServer.shared().client;

    private static Remote war;

    private static List<String> lines;

    @TempDir
    Path temp;

    @BeforeAll
    static void play() {
        TestServer.shared().seeded(1);
        war = OneYear.play(CLIENT.small(OneYear.FIELDS));
        lines = war.export("umpire").lines().toList();
    }

    private static List<String> forged(String marker, Consumer<ObjectNode> change) {
        return Forgery.of(lines, marker, change);
    }

    @Test
    void entriesMadeUnderOtherRulesAreUndecidedAndAreNotImported() throws IOException {
        var archive = forged("Bribery", entry -> entry.put("rules", 99));
        var out = new StringWriter();

        int exit = Muster.run(
                new PrintWriter(out),
                new PrintWriter(out),
                "verify",
                Files.write(temp.resolve("later.jsonl"), archive).toString());

        assertThat(exit).isEqualTo(2);
        assertThat(out.toString()).contains("Entry 7", "version 99");
        assertThat(CLIENT.tryImport(String.join("\n", archive)).problem()).isEqualTo("422 unverified-archive");
    }

    @Test
    void anArchiveOverATerabyteIsRefusedBeforeItIsRead() throws IOException {
        var server = URI.create(CLIENT.base);
        try (var socket = new Socket(server.getHost(), server.getPort())) {
            var head = "POST /v1/imports HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer " + Client.HOST_KEY
                    + "\r\nContent-Length: " + ((1L << 40) + 1) + "\r\n\r\n{";
            socket.getOutputStream().write(head.getBytes(UTF_8));

            assertThat(new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine())
                    .contains("413");
        }
    }

    @Test
    void aReplayTellsTheGameInSentencesThroughOneSeatsEyes() throws IOException {
        var archive = Files.write(temp.resolve("war.jsonl"), lines).toString();
        Function<String, String> replay = options -> {
            var out = new StringWriter();
            Muster.run(new PrintWriter(out), new PrintWriter(out), ("replay|" + archive + options).split("\\|"));
            return out.toString();
        };

        assertThat(replay.apply(""))
                .contains(
                        "Year 1, spring",
                        "Utica is yours",
                        "Gauls held",
                        "Rome won the battle of capua",
                        "The campaign ended");
        assertThat(replay.apply("|--as|carthage"))
                .contains("Gauls did something in secret", "placed a chit")
                .doesNotContain("Utica is yours", "Gauls held");
        assertThat(replay.apply("|--from|7|--to|7").lines()).hasSize(3).anyMatch(line -> line.contains("Bribery"));
        assertThat(replay.apply("|--as|persia")).contains("no seat 'persia'");

        Files.write(Path.of(archive), forged("Bribery", entry -> entry.put("rules", 0)));
        assertThat(replay.apply("").lines())
                .as("nothing of a broken archive is told")
                .singleElement()
                .asString()
                .contains("Entry 7");
    }

    @Test
    void anExportIsImportedWholeOrRefusedWithItsFault() {
        var copy = CLIENT.importArchive(String.join("\n", lines));
        assertThat(each(copy.log("umpire"), "hash"))
                .startsWith(each(war.log("umpire"), "hash").toArray(String[]::new));

        var cut = CLIENT.tryImport(String.join("\n", lines.subList(0, 3)));
        assertThat(cut.problem()).isEqualTo("422 bad-archive");
        assertThat(cut.detail()).contains("cut short");
    }
}
