package muster.battle;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import muster.battle.sightings.UnitSighting;
import muster.battle.sightings.UnitSightings;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Subject;
import muster.game.rows.SightingFilter;
import muster.testing.LoadedDice;
import muster.testing.RandomPlayer;
import muster.testing.Soak;
import muster.testing.TestBattle;
import muster.testing.TestGame;
import muster.testing.Twins;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In every system's random play, the sightings are what the views showed, and each roll is for somebody. */
public class UnitSightingsTest {
    private static final int GAMES = Soak.ON ? 20 : 1;

    static Stream<String> systems() {
        return EverySystemTest.systems();
    }

    private static TestBattle example(String id, int seed, boolean byPurpose) {
        var system = RuleSystems.all().stream().filter(one -> one.id().equals(id));
        return TestBattle.of(
                TestBattle.CLERK,
                TestBattle.bundled(system.findFirst().orElseThrow(), "example"),
                new LoadedDice(seed, byPurpose));
    }

    private static List<UnitSighting> rows(TestGame<Battle> game, Sight reader) {
        var sightings = new UnitSightings(game.game(), new SightingFilter(null, null, true));
        game.entries.forEach(step -> sightings.read(step, reader));
        return sightings.rows();
    }

    /** Each thing in a view, as its owner, what it is called by, and its place. */
    private static Set<String> shown(JsonNode view) {
        var shown = new HashSet<String>();
        for (var side : view.get("sides")) {
            var owner = side.get("id").asText();
            var hexes = new HashMap<String, String>();
            var board = view.get("rules").findPath("board").at("/sides/" + owner);
            for (var counter : board.path("counters")) {
                var hex = String.format(
                        Locale.ROOT,
                        "%02d%02d",
                        counter.at("/hex/col").asInt(),
                        counter.at("/hex/row").asInt());
                if (counter.has("unit")) {
                    hexes.put(counter.get("unit").asText(), hex);
                } else {
                    shown.add(owner + " " + counter.get("flag").asText() + " " + hex);
                }
            }
            for (var unit : side.get("units")) {
                var id = unit.get("id").asText();
                var status = unit.get("status").asText();
                if (status.endsWith("-table")) {
                    var zone = status.equals("on-table") ? unit.get("zone").asText() : status;
                    shown.add(owner + " " + id + " " + hexes.getOrDefault(id, zone));
                }
            }
            for (var held : view.at("/rules/hidden-reserves/sides/" + owner + "/deployments")) {
                if (held.has("spotted")
                        && !held.has("fake")
                        && held.get("progress").asText().equals("under-way")) {
                    shown.add(owner + " deployment-" + held.get("deployment") + " "
                            + held.at("/spotted/area").asText());
                }
            }
        }
        return shown;
    }

    /** For each side and ally, at each entry. */
    public static void requireAgreement(TestGame<Battle> game) {
        var rows = rows(game, Sight.of(Seat.UMPIRE).seeingAll());
        for (var step : game.entries) {
            int n = step.entry().n();
            for (var seat : step.after().seats(Battles.KIND)) {
                if (!List.of(Seat.UMPIRE, Seat.SPECTATOR).contains(seat)) {
                    var view =
                            Battles.KIND.view(step.after().play(), step.after().sightOf(Battles.KIND, seat));
                    assertThat(rows.stream()
                                    .filter(row -> row.country().equals(seat)
                                            && row.from() <= n
                                            && (row.until() == null || n <= row.until()))
                                    .map(row -> row.owner() + " " + (row.marker() == null ? row.force() : row.marker())
                                            + " " + row.place()))
                            .as("what %s saw at entry %s of %s", seat, n, game.id)
                            .containsExactlyInAnyOrderElementsOf(shown(game.json(view)));
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("systems")
    void theRowsAreWhatEachViewShowedAndEachRollIsForASide(String id) {
        for (int seed = 0; seed < GAMES; seed++) {
            var battle = example(id, seed, false);
            new RandomPlayer(seed).weighing("end-game", 0).play(battle, 60, () -> {});

            requireAgreement(battle.game);
            battle.game.entries.stream()
                    .filter(step -> !step.entry().seat().equals(Seat.UMPIRE))
                    .flatMap(step -> step.entry().rolls().stream())
                    .filter(roll -> !roll.purpose().equals("chit"))
                    .forEach(roll -> assertThat(roll.about())
                            .as(roll.purpose())
                            .anyMatch(subject -> subject.is(Subject.Type.COUNTRY)));
        }
    }

    @Test
    void aFlagIsTiedToItsUnitOnlyForThoseWhoKnowWhatLiesUnderIt() {
        var game = example("hidden-forces", 1, false).start().game;
        var blue = new Seat("blue");
        Function<String, List<UnitSighting>> flagsSeenByBlue =
                reader -> rows(game, game.sight(new Seat(reader))).stream()
                        .filter(row -> row.country().equals(blue) && row.marker() != null)
                        .toList();

        assertThat(flagsSeenByBlue.apply("blue")).isNotEmpty().allMatch(row -> row.force() == null);
        assertThat(flagsSeenByBlue.apply("red")).isNotEmpty().allMatch(row -> row.force() != null);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hidden-reserves", "hidden-forces", "vedettes", "hideouts"})
    void twinsHaveTheSameSightings(String id) {
        int apart = 0;
        for (int seed = 0; seed < GAMES || (apart == 0 && seed < 20); seed++) {
            var battle = example(id, seed, true);
            apart += new Twins(battle, battle.play().sides().get(seed % 2).id(), new RandomPlayer(seed))
                    .alsoSeeing((table, seat) -> {
                        var game = ((TestBattle) table).game;
                        return game.json(rows(game, game.sight(seat)));
                    })
                    .play(30);
        }
        assertThat(apart).as("commands compared while the secrets differed").isPositive();
    }
}
