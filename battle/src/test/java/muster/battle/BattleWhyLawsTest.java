package muster.battle;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.battle.why.BattleExplainer;
import muster.game.Seat;
import muster.game.SecretChoice;
import muster.game.Subject;
import muster.game.why.WhyQuestion;
import muster.testing.LoadedDice;
import muster.testing.RandomPlayer;
import muster.testing.TestBattle;
import muster.testing.TestWhy;
import muster.testing.Twins;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** In a battle under any rule system, an explanation ends in the view's own value and tells no secret. */
class BattleWhyLawsTest {
    private static final int GAMES = Integer.getInteger("games", 2) / 2;

    static Stream<RuleSystem<?, ?>> systems() {
        return RuleSystems.all().stream();
    }

    private static TestWhy<Battle> why(TestBattle battle) {
        return new TestWhy<>(battle.game, BattleExplainer.INSTANCE, BattleWhyLawsTest::figures);
    }

    private static Map<WhyQuestion, JsonNode> figures(JsonNode view) {
        var figures = new LinkedHashMap<WhyQuestion, JsonNode>();
        for (var side : view.get("sides")) {
            var id = new Seat(side.get("id").asText());
            for (var figure : List.of("strength", "lost")) {
                side.get("units")
                        .forEach(unit -> figures.put(
                                new WhyQuestion(
                                        figure,
                                        new Subject("unit:" + unit.get("id").asText()),
                                        id,
                                        null,
                                        null),
                                unit.get(figure)));
                figures.put(
                        TestWhy.about(figure, Subject.of(id)),
                        IntNode.valueOf(side.get("units")
                                .valueStream()
                                .mapToInt(unit -> unit.get(figure).asInt())
                                .sum()));
            }
        }
        return figures;
    }

    private static RandomPlayer player(int seed) {
        return new RandomPlayer(seed)
                .weighing("report-loss", 3)
                .weighing("amend", 0.6)
                .weighing("rewind", 0.2);
    }

    @ParameterizedTest
    @MethodSource("systems")
    void everyFigureOfEverySeatAddsUpToItsView(RuleSystem<?, ?> system) {
        for (int seed = 0; seed < GAMES; seed++) {
            var battle = TestBattle.seeded(TestBattle.bundled(system, "example"), seed);
            var player = player(seed);
            player.play(battle, 35 * Math.min(GAMES, 3), () -> {});
            var why = why(battle);
            for (var seat : battle.game.seats()) {
                var answers = why.check(seat, battle.head() - player.random.nextInt(battle.head() / 2));
                assertThat(answers).isNotEmpty();
            }
        }
    }

    @Test
    void twinsAreExplainedAlike() {
        int apart = systems()
                .filter(system -> system.vocabulary().tagged().stream().anyMatch(SecretChoice.class::isAssignableFrom))
                .mapToInt(system -> new Twins(
                                TestBattle.of(
                                        TestBattle.CLERK,
                                        TestBattle.bundled(system, "example"),
                                        new LoadedDice(1, true)),
                                new Seat("red"),
                                player(1))
                        .alsoSeeing((table, seat) -> why((TestBattle) table).look(seat, 4))
                        .play(30 * GAMES))
                .sum();

        assertThat(apart).as("commands compared while the secrets differed").isGreaterThan(20);
    }
}
