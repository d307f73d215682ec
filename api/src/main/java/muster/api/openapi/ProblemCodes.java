package muster.api.openapi;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import muster.wire.Schemas;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** Every problem code, as {@code problem-codes.txt} lists them. */
public final class ProblemCodes {
    public record Listing(String topic, String code, List<String> statuses, String meaning) {}

    private ProblemCodes() {}

    public static List<Listing> all() {
        List<Listing> all = new ArrayList<>();
        String topic = "";
        String text = Uncheck.get(() -> IOUtils.toString(ProblemCodes.class.getResource("problem-codes.txt"), UTF_8));
        for (String line : text.lines()
                .filter(each -> !each.isBlank() && !each.startsWith("#"))
                .toList()) {
            if (line.startsWith("[")) {
                topic = line.substring(1, line.length() - 1);
            } else {
                String[] parts = line.split(" ", 3);
                all.add(new Listing(topic, parts[0], List.of(parts[1].split(",")), parts[2]));
            }
        }
        return all;
    }

    /** No reply refers to it, so that a generated client takes a later release's codes too. */
    static ObjectNode schema() {
        List<Listing> all = all();
        String meanings = all.stream()
                .map(listed ->
                        "- `" + listed.code() + "` (" + String.join(", ", listed.statuses()) + "): " + listed.meaning())
                .collect(Collectors.joining("\n"));
        ObjectNode schema = Schemas.typed("string").put("description", "The `code` of a problem.\n\n" + meanings);
        all.forEach(listed -> schema.withArrayProperty("enum").add(listed.code()));
        return schema;
    }
}
