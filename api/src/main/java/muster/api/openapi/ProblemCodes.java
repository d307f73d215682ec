package muster.api.openapi;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Every problem code, as {@code problem-codes.txt} lists them. */
public final class ProblemCodes {
    public record Listing(String topic, String code, List<String> statuses, String meaning) {}

    private ProblemCodes() {}

    public static List<Listing> all() {
        List<Listing> all = new ArrayList<>();
        String topic = "";
        for (String line : text().lines()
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

    private static String text() {
        try (InputStream in = ProblemCodes.class.getResourceAsStream("problem-codes.txt")) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** No reply refers to it, so that a generated client takes a later release's codes too. */
    static ObjectNode schema() {
        List<Listing> all = all();
        String meanings = all.stream()
                .map(listed ->
                        "- `" + listed.code() + "` (" + String.join(", ", listed.statuses()) + "): " + listed.meaning())
                .collect(Collectors.joining("\n"));
        ObjectNode schema = PathWriter.typed("string").put("description", "The `code` of a problem.\n\n" + meanings);
        all.forEach(listed -> schema.withArrayProperty("enum").add(listed.code()));
        return schema;
    }
}
