package muster.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.api.openapi.ProblemCodes;
import org.junit.jupiter.api.Test;

/** {@code Client} also holds the code and status of every problem that any test meets against the list. */
class ProblemCodesTest {
    private static final Path MANUAL = Path.of("../docs/problems.md");
    private static final Pattern REFUSES =
            Pattern.compile("Refusal\\.(of|unless)\\(|new Refusal\\(|refuseIfAny\\(|\\.refusal\\(");
    private static final Pattern CODE =
            Pattern.compile("(?:(?:Refusal\\.of|refuseIfAny)\\(|, )\"([a-z]+(?:-[a-z0-9]+)+|paused|ended)\"[,)]");

    /** These refuse the server's own commands, or are gathered under another code's {@code errors}. */
    private static final Set<String> NEVER_SENT = Set.of(
            "bad-count",
            "bad-range",
            "no-past",
            "not-due",
            "not-ended",
            "out-of-order",
            "game-over",
            "army-size",
            "corners-swapped",
            "march-too-long",
            "no-road",
            "no-sea-lane",
            "no-storming",
            "faulty-house-rule",
            "under-siege",
            "not-in-port",
            "nothing-to-assault",
            "ordered-twice");

    private static String source() throws IOException {
        var source = new StringBuilder();
        for (var module : List.of("battle", "campaign", "infra", "api")) {
            try (var files = Files.walk(Path.of("..", module, "src/main/java"))) {
                for (var file : files.filter(Files::isRegularFile).toList()) {
                    source.append(
                            Files.readString(file).replaceAll("\\(\\s+", "(").replaceAll("\\s+", " "));
                }
            }
        }
        return source.toString();
    }

    @Test
    void theListHasEveryCodeInTheSourceAndNoOther() throws IOException {
        var source = source();
        var listed = ProblemCodes.all().stream().map(ProblemCodes.Listing::code).toList();
        var used = Stream.of(source.split("; "))
                .filter(statement -> REFUSES.matcher(statement).find())
                .flatMap(statement -> CODE.matcher(statement).results().map(found -> found.group(1)))
                .filter(code -> !NEVER_SENT.contains(code))
                .collect(Collectors.toCollection(TreeSet::new));

        assertThat(used)
                .hasSizeGreaterThan(150)
                .filteredOn(code -> !listed.contains(code))
                .isEmpty();
        // Micronaut's own refusal is named after its status.
        assertThat(listed)
                .doesNotHaveDuplicates()
                .filteredOn(code -> !source.contains('"' + code + '"'))
                .containsExactly("bad-request");
    }

    @Test
    void theManualIsMadeFromTheList() throws IOException {
        var page = new StringBuilder("""
# Problem codes

Every [refusal](api.md#problems) has one of these as its `code`. A code keeps its meaning in later releases, which may add others, so show `detail` for one that you don't know. OpenAPI has the same list as `ProblemCode`. Both are made from `problem-codes.txt` in the `api` module.
""");
        var topic = "";
        for (var listed : ProblemCodes.all()) {
            if (!listed.topic().equals(topic)) {
                topic = listed.topic();
                page.append("\n## ").append(topic).append("\n\n| code | status | meaning |\n|---|---|---|\n");
            }
            page.append("| `%s` | %s | %s |\n"
                    .formatted(listed.code(), String.join(", ", listed.statuses()), listed.meaning()));
        }
        if (Boolean.getBoolean("openapi.write")) {
            Files.writeString(MANUAL, page);
        }

        assertThat(MANUAL)
                .as("docs/problems.md, which -Dopenapi.write brings up to date")
                .hasContent(page.toString());
    }
}
