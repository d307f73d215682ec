package muster.api.releases;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Stream;
import muster.testing.Quoted;
import muster.testing.Remote;

/** Holds a released game's dice, sightings and standings to the views and logs that the release itself gave. */
final class ReleasedRows {
    private ReleasedRows() {}

    /** @param replies by seat and then by path */
    static void requireTrue(Remote game, JsonNode replies) {
        var rolls = game.rows("umpire", "rolls");

        var umpires = replies.get("umpire");
        if (game.view("umpire").path("umpire").asText().equals("full")) {
            assertThat(rolls.valueStream().filter(row -> !row.has("battle")).map(row -> row.get("face")))
                    .containsExactlyElementsOf(umpires.get(game.path() + "/log?limit=1000")
                            .get("entries")
                            .valueStream()
                            .filter(entry -> entry.get("voidedBy").isNull())
                            .flatMap(entry -> entry.get("rolls").valueStream())
                            .map(roll -> roll.get("face"))
                            .toList());
        }
        assertThat(rolls.valueStream().filter(row -> row.has("better")))
                .allMatch(row -> row.get("country").isTextual(), "is for a country");
        if (umpires.get(game.path()).has("countries")) {
            for (var country : Quoted.each(umpires.get(game.path()).get("countries"), "id")) {
                if (replies.has(country)) {
                    requireSightings(game, country, replies.get(country));
                    requireStandings(game, country, replies.get(country).get(game.path()));
                }
            }
        } else {
            assertThat(game.rows("umpire", "sightings")).isNotEmpty();
        }
    }

    private static void requireSightings(Remote game, String country, JsonNode replies) {
        var rows =
                game.get(country, "/sightings?voided&country=" + country).ok().get("rows");
        replies.forEachEntry((path, view) -> {
            if (path.equals(game.path()) || path.startsWith(game.path() + "?at=")) {
                int at = view.get("at").asInt();
                assertThat(rows.valueStream()
                                .filter(row -> row.get("from").asInt() <= at
                                        && at <= row.get("until").asInt(at))
                                .map(row -> row.get("force").asText() + " "
                                        + row.get("place").asText()))
                        .as("what %s saw at entry %s", country, at)
                        .containsExactlyInAnyOrderElementsOf(Stream.concat(
                                        view.get("armies").valueStream(),
                                        view.get("fleets").valueStream())
                                .map(force -> force.get("id").asText() + " "
                                        + force.get("at").asText())
                                .toList());
            }
        });
    }

    private static void requireStandings(Remote game, String country, JsonNode view) {
        assertThat(game.rows(country, "standings")
                        .valueStream()
                        .filter(row -> row.get("year").equals(view.get("year"))
                                && row.get("round").equals(view.get("round"))))
                .isNotEmpty()
                .allSatisfy(row -> assertThat(row.get("score"))
                        .isEqualTo(Quoted.byId(
                                        view.get("countries"),
                                        row.get("country").asText())
                                .get("score")));
    }
}
