package muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ContainerNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import muster.wire.Json;

/** Spoils good input, a little at a time, so that it gets past the first checks and into the later ones. */
public final class Mangler {
    private static final List<JsonNode> ODD = Json.parse("""
            [null, true, false, 0, -1, 1, 2, 99, 100000, 2147483647, -2147483648, 2147483648, 1e308, -0.5, 1e-320,
             "", " ", "0", "\\u0000", "\\ud800", "a/b~", "umpire", "server", "P999999999D", "PT0S", "-P1D", "1-1", "\\u202e😀",
             [], [[]], [null], [""], [0], {}, {"": ""}, {"type": "ready"}, {"col": 0, "row": 2147483647}, {"sealed": "x"}]""").valueStream().toList();
    private static final List<String> SCRAPS = List.of(
            "\"",
            ",",
            ";",
            "\t",
            "\r",
            "\n",
            "\0",
            "(",
            ")",
            " or ",
            "x",
            "99999999999",
            "-1",
            "0x",
            "\uFEFF",
            "×",
            "//",
            "{",
            "]",
            "\\",
            "1e999",
            "NaN");

    private final Random random;

    public Mangler(long seed) {
        random = new Random(seed);
    }

    private <T> T oneOf(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    private static Stream<JsonNode> within(JsonNode json) {
        return Stream.concat(Stream.of(json), json.valueStream().flatMap(Mangler::within));
    }

    /** Changes one or two places in it. */
    public <T extends JsonNode> T spoil(T json) {
        for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
            var parts = within(json).toList();
            var holders = parts.stream()
                    .filter(part -> part instanceof ContainerNode<?> && !part.isEmpty())
                    .toList();
            JsonNode value = random.nextInt(3) == 0
                    ? oneOf(parts).deepCopy()
                    : oneOf(ODD).deepCopy();
            var holder = holders.isEmpty() ? json : oneOf(holders);
            if (holder instanceof ArrayNode list) {
                int at = random.nextInt(list.size());
                oneOf(List.<Runnable>of(
                                () -> list.set(at, value),
                                () -> list.remove(at),
                                () -> list.add(list.get(at).<JsonNode>deepCopy())))
                        .run();
            } else if (holder instanceof ObjectNode object && !object.isEmpty()) {
                var name = oneOf(object.propertyStream()
                        .map(Map.Entry::getKey)
                        .filter(key -> !key.equals("type") || object.size() == 1)
                        .toList());
                var alike = ODD.stream()
                        .filter(odd -> odd.getNodeType() == object.get(name).getNodeType())
                        .toList();
                oneOf(List.<Runnable>of(
                                () -> object.set(name, value),
                                () -> object.set(name, oneOf(alike).deepCopy()),
                                () -> object.set(name, oneOf(alike).deepCopy()),
                                () -> object.remove(name),
                                () -> object.set(value.asText(), object.remove(name))))
                        .run();
            }
        }
        return json;
    }

    public byte[] spoil(String text) {
        var spoilt = new StringBuilder(text);
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
            int at = random.nextInt(spoilt.length() + 1);
            int end = Math.min(spoilt.length(), at + random.nextInt(12));
            spoilt.replace(
                    at,
                    end,
                    oneOf(List.of(
                            "",
                            oneOf(SCRAPS),
                            oneOf(SCRAPS).repeat(2_000),
                            spoilt.substring(at, end).repeat(3))));
        }
        var bytes = spoilt.toString().getBytes(UTF_8);
        if (bytes.length > 0 && random.nextInt(4) == 0) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }
        return bytes;
    }
}
