package muster.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static muster.testing.Quoted.each;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.battle.RuleSystem;
import muster.battle.RuleSystems;
import muster.game.Command;
import muster.game.Event;
import muster.infra.games.GameRef;
import muster.testing.Client;
import muster.testing.Quoted;
import muster.testing.RemotePlayer;
import muster.testing.Soak;
import muster.testing.TestServer;
import muster.wire.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CatalogueTest {
    private static final int STEPS = Soak.ON ? 50 : 20;

    private final Client client = TestServer.shared().client;

    static Stream<String> systems() {
        return RuleSystems.all().stream().map(RuleSystem::id);
    }

    static Stream<JsonNode> workedReactions() throws IOException {
        try (var in = CatalogueTest.class.getResourceAsStream("/reactions/worked-examples.json")) {
            return Json.parse(new String(in.readAllBytes(), UTF_8)).valueStream();
        }
    }

    @Test
    void everyBundledScenarioCanBeCreatedByItsId() {
        var scenarios = client.get("/v1/scenarios", null).ok().get("scenarios");
        assertThat(each(scenarios, "id"))
                .doesNotHaveDuplicates()
                .contains("punic-war", "kotelnikovo", "chosin", "freemans-farm", "relief-of-the-fort");

        for (var scenario : scenarios) {
            var game = client.create(
                    scenario.get("kind").asText() + "s", Json.object().set("scenario", scenario.get("id")));
            assertThat(game.view("spectator").get("name")).isEqualTo(scenario.get("name"));
        }
    }

    @ParameterizedTest
    @MethodSource("systems")
    void eachSystemsExampleIsPlayedToItsEndFromItsActionsAndItsArchiveVerifies(String id) {
        var example =
                (ObjectNode) Quoted.byId(client.get("/v1/rules", null).ok().get("systems"), id)
                        .get("example");
        var battle = TestServer.shared()
                .seeded(1)
                .client
                .create("battles", example.put("dice", id.length() % 2 == 0 ? "table" : "server"));

        new RemotePlayer(1)
                .weighing("enlist", 0)
                .weighing("concede", 0)
                .weighing("report-result", 0)
                .weighing("rewind", 0.1)
                .play(battle, STEPS);
        battle.sendExample("umpire", "resume");
        battle.sendExample("umpire", "report-result");

        assertThat(battle.view("spectator").get("stage").asText()).isEqualTo("ended");
        assertThat(battle.log("umpire")).hasSizeGreaterThan(STEPS * 2 / 5);
        var audit = battle.get("spectator", "/audit").ok();
        assertThat(audit.get("ok").asBoolean()).as("%s", audit).isTrue();
        assertThat(audit.get("entries").asInt()).isEqualTo(battle.head());
    }

    @ParameterizedTest
    @MethodSource("workedReactions")
    void theWorkedReactionsComeOutExactlyWithTableDice(JsonNode example) {
        var battle = client.create("battles", example.get("setup"));
        JsonNode last = null;

        for (var step : example.get("commands")) {
            last = battle.send(step.get("seat").asText(), step.get("command").toString());
        }

        assertThat(each(last.get("rolls"), "source")).containsOnly("table");
        for (var expected : example.get("expect")) {
            assertThat(last.get("events"))
                    .as("%s", expected)
                    .anyMatch(event -> expected.propertyStream()
                            .allMatch(field -> field.getValue().equals(event.get(field.getKey()))));
        }
    }

    @Test
    void theDescriptionTypesEveryCommandAndEventAndSaysWhatEachIs() {
        var schemas = client.get("/openapi.json", null).ok().at("/components/schemas");

        Map.of("Campaign", GameRef.CAMPAIGNS, "Battle", GameRef.BATTLES).forEach((kind, clerk) -> {
            var described = Stream.of("Command", "ServerCommand", "Event")
                    .flatMap(union -> schemas.at("/" + kind + union + "/discriminator/mapping")
                            .propertyStream())
                    .collect(Collectors.toMap(
                            Map.Entry::getKey,
                            member -> schemas.get(member.getValue().asText().replaceAll(".*/", ""))));
            assertThat(described.keySet())
                    .containsAll(clerk.wire().members(Command.class).keySet())
                    .containsAll(clerk.wire().members(Event.class).keySet());
            described.forEach((type, schema) -> {
                assertThat(schema.at("/properties/type/const").asText()).isEqualTo(type);
                assertThat(schema.path("description").asText()).as(type).isNotBlank();
            });
        });
        assertThat(schemas.findValuesAsText("$ref")).allMatch(ref -> schemas.has(ref.replaceAll(".*/", "")));
    }

    @Test
    void theDocsPageLoadsOnlyFromThisServer() {
        var page = client.get("/docs", null).raw().body();

        assertThat(Pattern.compile("(?:src|href)=\"(docs/[^\"]+)\"")
                        .matcher(page)
                        .results()
                        .map(link -> client.get("/" + link.group(1), null).status()))
                .containsExactly(200, 200, 200);
        assertThat(page).doesNotContain("http");
    }
}
