package muster.battle.rules.reactions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import java.io.IOException;
import java.util.stream.Stream;
import muster.testing.Quoted;
import muster.testing.TestBattle;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class WorkedExamplesTest {
    static Stream<Arguments> examples() throws IOException {
        try (var in = WorkedExamplesTest.class.getResourceAsStream("/reactions/worked-examples.json")) {
            return Quoted.json(new String(in.readAllBytes(), UTF_8))
                    .valueStream()
                    .map(example -> Arguments.of(example.get("name").asText(), example));
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("examples")
    void comesOutExactlyWithTableDice(String name, JsonNode example) {
        var battle = TestBattle.of(example.get("setup").toString());
        JsonNode last = NullNode.instance;
        for (var step : example.get("commands")) {
            last = battle.send(step.get("seat").asText(), step.get("command").toString());
        }

        for (var expected : example.get("expect")) {
            assertThat(last.get("events"))
                    .as("%s: %s", name, expected)
                    .anyMatch(event -> event.properties().containsAll(expected.properties()));
        }
    }
}
