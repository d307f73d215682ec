package muster.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import muster.api.rosters.RosterReader;
import muster.testing.Breaks;
import muster.testing.TestServer;
import muster.wire.Json;
import org.junit.jupiter.api.Test;

/** docs/openapi.json is the promise to programs. {@code -Dopenapi.write} brings it up to date, unless that would break it. */
class DescriptionTest {
    /** Without this class, which might write the description in another process, with the old examples. */
    static final String REGENERATE = "./mvnw test -Dtest=ProblemCodesTest,ReplyExamplesTest -Dopenapi.write";

    private static final Path PROMISED = Path.of("../docs/openapi.json");

    private final JsonNode served =
            TestServer.shared().client.get("/openapi.json", null).ok();

    @Test
    void theServedDescriptionKeepsEveryPromiseAndIsCheckedIn() throws IOException {
        requirePromised(served);
    }

    static void requirePromised(JsonNode served) throws IOException {
        assertThat(Breaks.between(Json.parse(Files.readString(PROMISED)), served))
                .isEmpty();
        if (Boolean.getBoolean("openapi.write")) {
            Files.writeString(PROMISED, served.toPrettyString() + "\n");
        }
        assertThat(Json.parse(Files.readString(PROMISED)).equals(served))
                .as("docs/openapi.json is up to date: %s", REGENERATE)
                .isTrue();
    }

    /** An annotation can't be made from a list, so this holds the two together. */
    @Test
    void theRostersRouteNamesEveryUseOfAColumn() {
        assertThat(served.at("/paths/~1v1~1rosters/post/parameters/0/description")
                        .asText())
                .endsWith("The uses are " + String.join(", ", RosterReader.USES) + ".");
    }

    private List<String> after(String pointer, Consumer<ObjectNode> change) {
        JsonNode changed = served.deepCopy();
        change.accept((ObjectNode) changed.at(pointer));
        return Breaks.between(served, changed);
    }

    @Test
    void breaksAreToldFromAdditions() {
        var schemas = "/components/schemas/";
        assertThat(List.of(
                        after("/paths", paths -> paths.remove("/health")),
                        after(schemas + "CampaignSetup/properties", fields -> fields.remove("description")),
                        after(schemas + "PoolRow/properties/year", year -> year.put("type", "string")),
                        after(
                                schemas + "PoolRow",
                                row -> row.withArrayProperty("required").remove(0)),
                        after(
                                schemas + "Note",
                                note -> note.withArrayProperty("required").add("secret")),
                        after(schemas + "Note/properties/text", text -> text.put("maxLength", 10)),
                        after(schemas + "Note/properties/text", text -> text.put("pattern", "a")),
                        after(
                                schemas + "Zone",
                                zone -> zone.withArrayProperty("enum").remove(0)),
                        after(
                                "/paths/~1v1~1campaigns/get",
                                list -> list.withArrayProperty("parameters")
                                        .addObject()
                                        .put("name", "club")
                                        .put("required", true)),
                        after(
                                "/paths/~1v1~1campaigns/get",
                                list -> list.withArrayProperty("parameters")
                                        .insertObject(1)
                                        .put("name", "club"))))
                .allSatisfy(breaks -> assertThat(breaks).hasSize(1));
        assertThat(List.of(
                        after("/paths", paths -> paths.putObject("/v1/new")),
                        after(
                                "/paths/~1v1~1campaigns/get",
                                list -> list.withArrayProperty("parameters")
                                        .addObject()
                                        .put("name", "club")),
                        after(
                                schemas + "PoolRow",
                                row -> row.put("description", "Other words.")
                                        .withArrayProperty("required")
                                        .add("more")),
                        after(schemas + "Note/properties/text", text -> text.put("maxLength", 9_000)),
                        after(
                                schemas + "Zone",
                                zone -> zone.withArrayProperty("enum").add("rear"))))
                .allMatch(List::isEmpty);
    }
}
