package muster.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import muster.game.Refusal;
import muster.game.Seeds;

/** JSON text to trees and back. */
public final class Json {
    public static final int MOST_NESTING = 32;

    /** An entry wraps its command in a few more levels. */
    private static final ObjectMapper OWN = strict(2 * MOST_NESTING, -1, -1);
    /** A tree takes some forty times the room of its text, so a count of values bounds memory where a count of bytes can't. */
    private static final int MOST_TOKENS = 500_000;

    private static final long HEAP = Runtime.getRuntime().maxMemory();

    /** A stored entry may have any size, so only the heap limits a line. It must hold two such trees, since the entry is decided again. */
    private static final ObjectMapper ARCHIVED = strict(2 * MOST_NESTING, HEAP / 128, HEAP / 4);

    private static final ObjectMapper TYPED = strict(MOST_NESTING, MOST_TOKENS, -1);

    private Json() {}

    /** JDKs differ in how they print some fractions, so Jackson prints them. */
    static JsonFactoryBuilder factory() {
        return new JsonFactoryBuilder().enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER);
    }

    private static ObjectMapper strict(int nesting, long tokens, long bytes) {
        JsonFactory factory = factory()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(nesting)
                        .maxTokenCount(tokens)
                        .maxDocumentLength(bytes)
                        .build())
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .build();
        return new ObjectMapper(factory).enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    }

    public static ObjectNode object() {
        return OWN.createObjectNode();
    }

    public static ArrayNode array() {
        return OWN.createArrayNode();
    }

    /** Reads what a person sent, in any Unicode encoding, with or without a byte-order mark. */
    public static ObjectNode typed(byte[] body) {
        try {
            if (TYPED.readTree(body) instanceof ObjectNode object) {
                return object;
            }
            throw malformed("The body must be a JSON object, in { and }.");
        } catch (StreamConstraintsException e) {
            String broken = String.valueOf(e.getMessage());
            String limit = "A number or a field's name in the body is too long.";
            if (broken.contains("nesting")) {
                limit = "JSON may be nested " + MOST_NESTING + " deep at most.";
            } else if (broken.contains("Token count")) {
                limit = "A body may hold 500,000 names, values and brackets at most.";
            }
            throw Refusal.pastALimit(limit);
        } catch (JsonProcessingException e) {
            throw malformed("The body is not valid JSON" + explain(e));
        } catch (IOException e) {
            throw malformed("The body is not text. Save it as UTF-8.");
        }
    }

    /** Where and why parsing failed, without Jackson's advice to programmers. */
    public static String explain(JsonProcessingException e) {
        JsonLocation at = e.getLocation();
        String where = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
        String why = e.getOriginalMessage()
                .replaceAll("(?s)(\\s*\\((start marker|for |bound as|not recognized)|: enable `| \\(enable ).*", "");
        return where + ": " + why + (why.contains("UTF-8") ? ". Save the file as UTF-8." : ".");
    }

    private static Refusal malformed(String detail) {
        return new Refusal(Refusal.Ground.MALFORMED, "malformed-json", detail);
    }

    /** Reads a line of a file that Muster may or may not have written. */
    public static JsonNode parse(InputStream text) throws IOException {
        return ARCHIVED.readTree(text);
    }

    /** Whether a larger heap would have let that line be read. */
    public static boolean outgrowsTheHeap(StreamConstraintsException broken) {
        return String.valueOf(broken.getMessage()).matches("(?s)(Token count|Document length).*");
    }

    /** Reads JSON that Muster wrote or bundles. */
    public static JsonNode parse(String text) {
        return inMemory(() -> OWN.readTree(text));
    }

    public static ObjectNode resource(Class<?> beside, String name) {
        try (InputStream in = requireNonNull(beside.getResourceAsStream(name), name)) {
            return (ObjectNode) OWN.readTree(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static byte[] bytes(JsonNode json) {
        return inMemory(() -> OWN.writeValueAsBytes(json));
    }

    interface JacksonCall<T> {
        T call() throws IOException;
    }

    /** Work on our own JSON in memory, which only a bug can make fail. */
    static <T> T inMemory(JacksonCall<T> work) {
        try {
            return work.call();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String text(JsonNode json) {
        return new String(bytes(json), UTF_8);
    }

    /** The SHA-256, in hex, of an object in RFC 8785 canonical form. */
    public static String hash(ObjectNode json) {
        MessageDigest digest = Seeds.sha256();
        Canonical.write(json, digest::update);
        return HexFormat.of().formatHex(digest.digest());
    }

    /** Whether two trees say the same, though one has 3.0 where the other has 3. */
    public static boolean same(JsonNode one, JsonNode other) {
        return one.equals(
                (a, b) -> a.isNumber() && b.isNumber()
                        ? Double.compare(a.doubleValue() + 0.0, b.doubleValue() + 0.0)
                        : a.equals(b) ? 0 : 1,
                other);
    }

    /** A copy that throws at any attempt to change it. */
    static JsonNode unmodifiable(JsonNode json) {
        if (json.isObject()) {
            Map<String, JsonNode> fields = new LinkedHashMap<>();
            json.properties().forEach(field -> fields.put(field.getKey(), unmodifiable(field.getValue())));
            return new ObjectNode(OWN.getNodeFactory(), Collections.unmodifiableMap(fields));
        }
        return json.isArray()
                ? new ArrayNode(
                        OWN.getNodeFactory(),
                        json.valueStream().map(Json::unmodifiable).toList())
                : json;
    }

    public static String step(String pointer, String name) {
        return pointer + "/" + name.replace("~", "~0").replace("/", "~1");
    }

    /** PostgreSQL can't store a NUL or half a character in JSON, and they have no canonical form. */
    public static boolean storable(String text) {
        for (int i = 0; i < text.length(); ) {
            int point = text.codePointAt(i);
            if (point == 0 || Character.getType(point) == Character.SURROGATE) {
                return false;
            }
            i += Character.charCount(point);
        }
        return true;
    }
}
