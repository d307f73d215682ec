package muster.api.releases;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import muster.infra.Progress;
import muster.infra.archive.Verdict;
import muster.infra.archive.Verifier;
import muster.testing.HandClock;
import muster.testing.OldTables;
import muster.testing.Remote;
import muster.testing.RemotePlayer;
import muster.testing.TestServer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The games of {@link WrongResults}, as the released jar left them. */
class ReleasedGamesTest {
    private static final Release RELEASE = Release.FIRST;
    private static final JsonNode GAMES = RELEASE.games();
    private static TestServer upgraded;

    @TempDir
    Path temp;

    @BeforeAll
    static void upgradeInPlace() throws Exception {
        upgraded = new TestServer(OldTables.load(RELEASE.backup(), 2), new HandClock(), true, 0);
        upgraded.services.store.rebuild(Progress.UNWATCHED);
    }

    @AfterAll
    static void stop() {
        upgraded.close();
    }

    static Stream<String> names() {
        return GAMES.propertyStream().map(Map.Entry::getKey);
    }

    private static void playsOnAndStaysSound(Remote game) {
        int head = game.head();
        new RemotePlayer(head).play(game, 6);
        game.send("umpire", "{type:'end-game',reason:'To reveal the seed.'}");

        var verdict = game.get("umpire", "/audit").ok();
        assertThat(verdict.get("verdict").asText()).as("%s", verdict).isEqualTo("sound");
    }

    @ParameterizedTest
    @MethodSource("names")
    void itOpensWithTheSameRepliesAndPlaysOn(String name) {
        var game = Remote.of(upgraded.client, GAMES.get(name));

        Replies.requireUnchanged(GAMES.get(name).get("replies"), game);
        assertThat(game.export("umpire")).isEqualTo(RELEASE.archive(name));
        playsOnAndStaysSound(game);
    }

    @ParameterizedTest
    @MethodSource("names")
    void itsArchiveIsSoundAndIsImportedAndPlayedOn(String name) throws IOException {
        var verdict = Verifier.verify(Files.writeString(temp.resolve("game.jsonl"), RELEASE.archive(name)));

        assertThat(verdict.verdict()).as("%s", verdict).isEqualTo(Verdict.Finding.SOUND);
        playsOnAndStaysSound(upgraded.client.importArchive(RELEASE.archive(name)));
    }
}
