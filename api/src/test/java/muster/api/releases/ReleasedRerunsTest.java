package muster.api.releases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import muster.game.Command;
import muster.game.Repeatable;
import muster.testing.Edits;
import muster.testing.Quoted;
import muster.testing.Soak;
import muster.testing.TestServer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A released game can be played again from its first move, though its rolls have no subjects. */
class ReleasedRerunsTest {
    /** The soak also takes the finished games, and the very large ones. */
    static Stream<Arguments> games() throws IOException {
        return Release.all().stream()
                .filter(release -> Soak.ON || !release.equals(Release.second("limits")))
                .flatMap(release -> release.games()
                        .propertyStream()
                        .map(Map.Entry::getKey)
                        .filter(name -> Soak.ON || !name.endsWith("-finished"))
                        .map(name -> argumentSet(name, release, name)));
    }

    @ParameterizedTest
    @MethodSource("games")
    void aCommandReplacedByItselfKeepsTheDiceAndTheGameStaysSound(Release release, String name) {
        var game = TestServer.shared().importArchive(release.archive(name));
        var commands = game.ref().clerk().wire().members(Command.class);
        var log = game.log("umpire");
        var moves = log.stream()
                .filter(entry -> entry.get("voidedBy").isNull()
                        && game.tokens().containsKey(entry.get("seat").asText())
                        && Repeatable.class.isAssignableFrom(
                                commands.get(entry.at("/command/type").asText())))
                .toList();
        assumeTrue(!moves.isEmpty(), "Left out: nobody has made a move in it.");

        game.send("umpire", Edits.diced(Edits.byItself(moves.get(0))));

        var again = game.log("umpire").stream()
                .filter(entry -> entry.has("repeats"))
                .toList();
        assertThat(again).isNotEmpty();
        for (var entry : again) {
            var first = log.get(entry.get("repeats").asInt() - 1);
            // Newer rules may roll for other things.
            if (Quoted.each(entry.get("rolls"), "purpose").equals(Quoted.each(first.get("rolls"), "purpose"))) {
                assertThat(Quoted.each(entry.get("rolls"), "face"))
                        .as("the dice of %s in %s, which repeats %s", entry.get("rolls"), name, first)
                        .isEqualTo(Quoted.each(first.get("rolls"), "face"));
            }
        }
        var verdict = game.audit("umpire");
        assertThat(verdict.get("verdict").asText()).as("%s", verdict).isEqualTo("sound");
    }
}
