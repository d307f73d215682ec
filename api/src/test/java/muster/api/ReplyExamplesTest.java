package muster.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import muster.api.openapi.ReplyExamples;
import muster.testing.Contract;
import muster.testing.Operations;
import muster.testing.Quoted;
import muster.testing.Samples;
import muster.testing.TestServer;
import muster.testing.Tour;
import muster.wire.Json;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The description's examples are a real server's replies. {@code -Dopenapi.write} records them again. */
class ReplyExamplesTest {
    private static final Path SOURCE = Path.of("src/main/resources/muster/api/openapi", ReplyExamples.RESOURCE);
    private static final String ADVICE = DescriptionTest.REGENERATE;

    private static JsonNode fresh;
    private static JsonNode stored;
    private static Operations served;

    @BeforeAll
    static void takeTheTour() throws IOException, URISyntaxException {
        fresh = Samples.of(Tour.shared().replies);
        served = Tour.shared().operations;
        if (Boolean.getBoolean("openapi.write")) {
            var built = Path.of(
                    ReplyExamples.class.getResource(ReplyExamples.RESOURCE).toURI());
            for (var file : List.of(SOURCE, built)) {
                Files.writeString(file, fresh.toPrettyString() + "\n");
            }
            try (var server = TestServer.fresh()) {
                served = new Operations(server);
            }
            DescriptionTest.requirePromised(served.description);
        }
        stored = Json.parse(Files.readString(SOURCE));
    }

    @Test
    void theTourVisitsEveryOperation() {
        assertThat(served.all)
                .filteredOn(operation -> !fresh.has(operation.id()))
                .as("the routes that need a line in TourScript")
                .isEmpty();
    }

    @Test
    void everyReplyButAPictureHasAnExampleThatFitsItsSchema() {
        var contract = new Contract(served.description.deepCopy());
        for (var operation : served.all) {
            operation.content().forEachEntry((type, content) -> {
                assertThat(content.has("example"))
                        .as("%s has an example of %s: %s", operation, type, ADVICE)
                        .isEqualTo(!type.startsWith("image/"));
                if (type.equals("application/json")) {
                    contract.require(content.get("schema"), content.get("example"), operation.path());
                }
            });
        }
        var problem = served.description.at("/components/responses/Problem/content/application~1problem+json");
        contract.require(problem.get("schema"), problem.get("example"), "");
    }

    @Test
    void eachWebhookHasAnExampleThatFitsAndTheHeadersThatAreSent() {
        var contract = new Contract(served.description.deepCopy());
        var webhooks = served.description.get("webhooks");

        assertThat(webhooks.fieldNames()).toIterable().contains("notice", "testNotice", "feedItem");
        for (var webhook : webhooks) {
            var body = webhook.at("/post/requestBody/content/application~1json");
            contract.require(body.get("schema"), body.path("example"), "");
            assertThat(Tour.shared().deliveries())
                    .isNotEmpty()
                    .allSatisfy(call -> assertThat(call.headers().keySet())
                            .map(name -> name.replace('W', 'w'))
                            .filteredOn(name -> name.startsWith("webhook-"))
                            .containsExactlyInAnyOrderElementsOf(Quoted.each(webhook.at("/post/parameters"), "name")));
        }
    }

    @Test
    void eachStoredExampleHasTheShapeOfTodaysReply() {
        assertThat(stored.fieldNames()).toIterable().as(ADVICE).containsExactlyElementsOf(fresh::fieldNames);
        fresh.forEachEntry((name, samples) -> assertThat(Samples.shape(stored.get(name)))
                .as("%s: %s", name, ADVICE)
                .isEqualTo(Samples.shape(samples)));
    }

    @Test
    void aFieldThatComesGoesOrChangesItsTypeChangesTheShapeAndAValueDoesNot() {
        var shape = Samples.shape(Quoted.json("{json:{rows:[{year:1}]},'text/csv':'year\\n1'}"));

        assertThat(Samples.shape(Quoted.json("{json:{rows:[{year:2},{year:3}]},'text/csv':'year\\n2'}")))
                .isEqualTo(shape);
        assertThat(List.of(
                        "{json:{rows:[{year:1,round:1}]},'text/csv':'year\\n1'}",
                        "{json:{rows:[{}]},'text/csv':'year\\n1'}",
                        "{json:{rows:[{year:'1'}]},'text/csv':'year\\n1'}",
                        "{json:{rows:[{year:1}]},'text/csv':'year,round\\n1,1'}"))
                .noneMatch(other -> Samples.shape(Quoted.json(other)).equals(shape));
    }

    /** So that recording them again changes only what has changed. */
    @Test
    void anotherServerGivesTheSameExamples() {
        try (var again = Tour.fresh()) {
            Samples.of(again.replies)
                    .forEachEntry((name, samples) -> assertThat(samples.toPrettyString())
                            .as(name)
                            .isEqualTo(fresh.get(name).toPrettyString()));
        }
    }

    @Test
    void theExamplesStaySmall() {
        fresh.forEachEntry(
                (name, samples) -> assertThat(samples.toString()).as(name).hasSizeLessThan(12_000));
        assertThat(fresh.toString().length()).isLessThan(150_000);
    }
}
