package muster.api;

import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.infra.Progress;
import muster.infra.backup.Backup;
import muster.infra.backup.Restore;
import muster.testing.Client;
import muster.testing.HandClock;
import muster.testing.Remote;
import muster.testing.Snapshot;
import muster.testing.TestPostgres;
import muster.testing.TestServer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The database goes back under two running servers, as in a failover or a restore, and no ETag or stream passes over that. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WentBackApiTest {
    private static TestServer first;
    private static TestServer second;

    private final Remote here = first.client.small("");
    private final Remote there = here.on(second.client);

    @BeforeAll
    static void start() {
        first = TestServer.fresh();
        second = first.twin();
    }

    @AfterAll
    static void stop() {
        second.close();
        first.close();
    }

    private static Snapshot snapshot() {
        return Snapshot.of(first.services.database.url());
    }

    private static JsonNode note(Remote game, String text) {
        return game.send("rome", "{type:'note',text:'" + text + "'}");
    }

    private static void notes(Remote game, String text, int count) {
        IntStream.range(0, count).forEach(i -> note(game, text));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 20, 23})
    void noReadTellsOfALostEntry(int storedSince) {
        var reads = List.of("", "/log", "/log?after=19", "/log?type=note", "/news", "/todo", "/diff", "?at=20");
        notes(here, "Kept.", 2);
        var earlier = snapshot();
        notes(here, "Lost.", 17);
        here.send("umpire", "{type:'pause'}");
        here.send("umpire", "{type:'resume'}");
        here.send("rome", "{type:'raise-dispute',entry:2,text:'Lost.'}");
        here.get("rome", "/log?limit=19").ok();
        reads.forEach(read -> here.get("rome", read).ok());
        var lostTag = here.get("rome", "").header("ETag");
        earlier.restore();
        notes(there, "Other.", storedSince);

        assertThat(here.get("rome", "", "If-None-Match", lostTag).status()).isEqualTo(200);
        for (var read : reads) {
            assertThat(here.get("rome", read).raw().body())
                    .as(read)
                    .doesNotContain("Lost.")
                    .isEqualTo(there.get("rome", read).raw().body());
        }
        assertThat(here.attempt("rome", "", "{type:'note',text:'Late.'}", "If-Match", lostTag)
                        .problem())
                .isEqualTo("412 moved-on");
    }

    private static Stream<String> stream(Remote game, String query) {
        var request = game.client()
                .request(game.path() + "/stream" + query, game.tokens().get("rome"));
        return Client.send(request.build(), BodyHandlers.ofLines()).body();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anOpenStreamSaysSoAndEnds(boolean ofABattle) {
        var game = ofABattle
                ? here.round("gauls", march("1-milan", "po", "capua")).battles().get(0)
                : here;
        var earlier = snapshot();
        notes(game, "Lost.", 2);
        try (var stream = stream(game, "?after=2")) {
            var lines = stream.filter(line -> line.length() > 1).iterator();
            assertThat(lines.next()).isEqualTo("id: 3");
            assertThat(lines.next()).contains("Lost.");
            earlier.restore();
            note(game, "Other.");

            assertThat(lines).toIterable().containsExactly("event: reset", "id: 0", "data: {}");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, 4})
    void aStreamIsNotResumedAfterALostEntry(int storedSince) {
        var kept = note(here, "Kept.").get("hash").asText();
        var earlier = snapshot();
        note(here, "Lost.");
        var lost = note(here, "Lost.").get("hash").asText();
        earlier.restore();
        notes(there, "Other.", storedSince);

        try (var stream = stream(here, "?after=4&hash=" + lost)) {
            assertThat(stream.filter(line -> line.length() > 1)).containsExactly("event: reset", "id: 0", "data: {}");
        }
        assertThat(here.get("rome", "/stream", "Last-Event-ID", "7").problem()).isEqualTo("404 no-such-entry");
        note(here, "Next.");
        try (var stream = stream(here, "?after=2&hash=" + kept)) {
            assertThat(stream.filter(line -> line.length() > 1).findFirst()).contains("id: 3");
        }
    }

    @Test
    void anETagFromPlayThatARestoreLostMatchesNothing(@TempDir Path temp) {
        var note = "{type:'note',text:'%s'}";
        var url = TestPostgres.fresh();
        Remote battle;
        String lost;
        try (var server = TestServer.fresh()) {
            battle = server.client.battle("{scenario:'neerwinden'}");
            Backup.write(server.services.database.url(), temp.resolve("early.zip"), Progress.UNWATCHED);
            battle.send("french", note.formatted("Lost"));
            lost = battle.get("french", "").header("ETag");
        }
        Restore.from(temp.resolve("early.zip"), url, Progress.UNWATCHED);

        try (var server = new TestServer(url, new HandClock(), true, 0)) {
            var restored = battle.on(server.client);
            restored.send("french", note.formatted("Kept"));

            assertThat(restored.get("french", "", "If-None-Match", lost).status())
                    .isEqualTo(200);
            assertThat(restored.attempt("french", "", note.formatted("Stale"), "If-Match", lost)
                            .problem())
                    .isEqualTo("412 moved-on");
        }
    }
}
