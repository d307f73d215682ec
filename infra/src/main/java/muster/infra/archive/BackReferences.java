package muster.infra.archive;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.wire.StoredEntry;

/** The entries of one log that its reruns point back to. The first pass notes them, so that the second keeps no others. */
final class BackReferences {
    /** By an entry, the last one that points to it. */
    private int[] last = new int[0];

    /** The earlier entries that one points to: by what it repeats, keeps, fits or edits. */
    static IntStream in(StoredEntry entry) {
        ObjectNode body = entry.body();
        Stream<JsonNode> edited = body.path("events")
                .valueStream()
                .filter(event -> event.path("type").asText().equals(RerunChecks.PLANNED))
                .flatMap(event -> event.path("edits").valueStream())
                .map(edit -> edit.path("entry"));
        return Stream.of(
                        Stream.of(body.path("repeats"), body.at("/command/retold/fittedFrom")),
                        body.path("rolls")
                                .valueStream()
                                .map(roll -> roll.path("first").path("entry")),
                        edited)
                .flatMap(Function.identity())
                .mapToInt(JsonNode::intValue)
                .filter(earlier -> 0 < earlier && earlier < entry.n());
    }

    void note(StoredEntry entry) {
        in(entry).forEach(earlier -> {
            if (earlier >= last.length) {
                last = Arrays.copyOf(last, Math.max(earlier + 1, 2 * last.length));
            }
            last[earlier] = entry.n();
        });
    }

    /** The last entry that points to this one, or 0. */
    int lastTo(int entry) {
        return entry < last.length ? last[entry] : 0;
    }
}
