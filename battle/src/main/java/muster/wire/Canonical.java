package muster.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.erdtman.jcs.NumberToJSON;

/** RFC 8785, straight from a tree. The library would have it printed and parsed again first, so it does only the fractions. */
final class Canonical {
    private static final int PART = 1 << 16;

    private Canonical() {}

    /** In parts, so that a large entry is never held as text. */
    static void write(JsonNode json, Consumer<byte[]> parts) {
        StringBuilder text = new StringBuilder(1_024);
        write(json, text, parts);
        flush(text, parts);
    }

    private static void flush(StringBuilder text, Consumer<byte[]> parts) {
        parts.accept(text.toString().getBytes(UTF_8));
        text.setLength(0);
    }

    private static void write(JsonNode json, StringBuilder out, Consumer<byte[]> parts) {
        if (out.length() > PART) {
            flush(out, parts);
        }
        if (json.isTextual()) {
            quote(json.textValue(), out);
        } else if (json.isObject()) {
            List<Map.Entry<String, JsonNode>> fields = new ArrayList<>(json.properties());
            fields.sort(Map.Entry.comparingByKey());
            out.append('{');
            for (int i = 0; i < fields.size(); i++) {
                quote(fields.get(i).getKey(), i == 0 ? out : out.append(','));
                write(fields.get(i).getValue(), out.append(':'), parts);
            }
            out.append('}');
        } else if (json.isArray()) {
            out.append('[');
            for (int i = 0; i < json.size(); i++) {
                write(json.get(i), i == 0 ? out : out.append(','), parts);
            }
            out.append(']');
        } else {
            out.append(
                    json.isNumber() && !json.isInt()
                            ? Json.inMemory(() -> NumberToJSON.serializeNumber(json.doubleValue()))
                            : json.asText());
        }
    }

    private static void quote(String text, StringBuilder out) {
        out.append('"');
        int plainFrom = 0;
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (letter < ' ' || letter == '"' || letter == '\\') {
                int known = "\"\\\b\f\n\r\t".indexOf(letter);
                out.append(text, plainFrom, i)
                        .append('\\')
                        .append(known < 0 ? "u" + HexFormat.of().toHexDigits(letter) : "\"\\bfnrt".charAt(known));
                plainFrom = i + 1;
            }
        }
        // A whole string is copied in one go, and a part of one letter by letter.
        out.append(text.substring(plainFrom)).append('"');
    }
}
