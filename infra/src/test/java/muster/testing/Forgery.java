package muster.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import muster.wire.Json;

/** A careful forger's work. */
public final class Forgery {
    private Forgery() {}

    /** Changes the first entry that holds a text, and mends every hash and citation. */
    public static List<String> of(List<String> lines, String marker, Consumer<ObjectNode> change) {
        var renamed = new HashMap<String, String>();
        var hashes = Pattern.compile("[0-9a-f]{64}");
        var forged = new ArrayList<String>();
        boolean done = false;
        for (var text : lines) {
            var line = (ObjectNode) Json.parse(
                    hashes.matcher(text).replaceAll(hash -> renamed.getOrDefault(hash.group(), hash.group())));
            if (line.get("entry") instanceof ObjectNode entry) {
                if (!done && text.contains(marker)) {
                    change.accept(entry);
                    done = true;
                }
                renamed.put(line.get("hash").asText(), Json.hash(entry));
                line.put("hash", Json.hash(entry));
            }
            forged.add(line.toString());
        }
        assertThat(done).as(marker).isTrue();
        return forged;
    }
}
