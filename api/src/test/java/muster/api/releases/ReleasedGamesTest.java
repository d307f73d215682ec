package muster.api.releases;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import muster.game.why.Tally;
import muster.infra.Progress;
import muster.infra.archive.Verdict;
import muster.infra.archive.Verifier;
import muster.testing.CampaignFigures;
import muster.testing.HandClock;
import muster.testing.OldTables;
import muster.testing.Remote;
import muster.testing.RemotePlayer;
import muster.testing.Soak;
import muster.testing.TestServer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The games of each {@link Recording}, as the released jar left them. */
class ReleasedGamesTest {
    private static final Map<Release, TestServer> UPGRADED = new HashMap<>();

    @TempDir
    Path temp;

    @BeforeAll
    static void upgradeInPlace() throws Exception {
        for (var release : Release.all()) {
            var server = new TestServer(OldTables.load(release.backup(), release.schema()), new HandClock(), true, 0);
            UPGRADED.put(release, server);
            server.services.store.rebuild(Progress.UNWATCHED);
        }
    }

    @AfterAll
    static void stop() {
        UPGRADED.values().forEach(TestServer::close);
    }

    static Stream<Arguments> games() throws IOException {
        return Release.all().stream()
                .flatMap(release -> release.games()
                        .propertyStream()
                        .map(game -> argumentSet(game.getKey(), release, game.getKey(), game.getValue())));
    }

    private static void requireEventsAsLogged(Remote game) {
        var items = new ArrayList<JsonNode>();
        for (var after = ""; after != null; ) {
            var page = game.get("umpire", "/events?voided=true&atTheTime=true&limit=1000&after=" + after)
                    .ok();
            page.get("items").valueStream().filter(item -> !item.has("battle")).forEach(items::add);
            after = page.get("next").textValue();
        }
        Function<JsonNode, String> told = event -> event.get("summary") + " " + event.get("about");
        assertThat(items.stream().map(told).toList())
                .isEqualTo(game.log("umpire").stream()
                        .flatMap(entry -> entry.get("events").valueStream())
                        .map(told)
                        .toList())
                .anyMatch(line -> line.contains("country:"));
    }

    /** A few figures of each game, spread over its view. */
    private static void saysWhy(Remote game) {
        var view = game.view("umpire");
        var figures = List.copyOf(CampaignFigures.of(view).entrySet());
        for (int i = 0; i < figures.size(); i += Soak.ON ? 1 : 1 + figures.size() / 5) {
            var asked = figures.get(i).getKey();
            var of = asked.of() == null ? "" : URLEncoder.encode(asked.of().value(), UTF_8);
            var why = game.get("umpire", "/why?figure=" + asked.figure() + "&of=" + of)
                    .ok();
            assertThat(why.get("value")).as("%s", why).isEqualTo(figures.get(i).getValue());
            assertThat(why.toString()).doesNotContain(Tally.UNSEEN);
        }
    }

    private static void playsOnAndStaysSound(Remote game) {
        int head = game.head();
        new RemotePlayer(head).play(game, 6);
        game.send("umpire", "{type:'end-game',reason:'To reveal the seed.'}");

        var verdict = game.get("umpire", "/audit").ok();
        assertThat(verdict.get("verdict").asText()).as("%s", verdict).isEqualTo("sound");
    }

    @ParameterizedTest
    @MethodSource("games")
    void itOpensWithTheSameRepliesAndPlaysOn(Release release, String name, JsonNode kept) {
        var game = Remote.of(UPGRADED.get(release).client, kept);

        var replies = kept.get("replies");
        if (name.endsWith("-finished") && !Soak.ON) {
            // Until its last entry it follows the same script as a running game, which has every past view checked.
            Replies.dropViewsBefore(game.head() - 1, replies);
        }

        Replies.requireUnchanged(replies, game);
        requireEventsAsLogged(game);
        ReleasedRows.requireTrue(game, replies);
        saysWhy(game);
        assertThat(game.export("umpire")).isEqualTo(release.archive(name));
        playsOnAndStaysSound(game);
    }

    @ParameterizedTest
    @MethodSource("games")
    void itsArchiveIsSoundAndIsImportedAndPlayedOn(Release release, String name) throws IOException {
        var verdict = Verifier.verify(
                Files.writeString(temp.resolve("game.jsonl"), release.archive(name)), Progress.UNWATCHED);

        assertThat(verdict.verdict()).as("%s", verdict).isEqualTo(Verdict.Finding.SOUND);
        playsOnAndStaysSound(UPGRADED.get(release).client.importArchive(release.archive(name)));
    }
}
