package muster.wire;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import muster.game.PictureId;
import muster.game.form.Range;
import muster.game.form.Sealed;
import muster.game.form.Words;

/** The shapes that hold no others. */
final class Leaves {
    private static final int MOST_ID = 200;

    private Leaves() {}

    record Text(int min, int max) implements Shape {
        static final Text ANY = new Text(0, Reading.MOST_TEXT);

        @Override
        public JsonNode read(JsonNode json, String pointer, Reading reading) {
            if (!json.isTextual()) {
                return reading.expected("text", json, pointer);
            }
            String text = json.textValue();
            if (!reading.stored() && text.codePointCount(0, text.length()) > max) {
                throw Reading.pastLimit(
                        pointer,
                        Reading.field(pointer) + " may have " + String.format(Locale.ROOT, "%,d", max)
                                + " characters of text at most.");
            }
            if (!Json.storable(text)) {
                reading.malformed.add(pointer, Reading.field(pointer) + " holds a NUL or half a character.");
            }
            if (text.strip().length() < min) {
                reading.outOfRange.add(pointer, Reading.field(pointer) + " can't be empty.");
            }
            return json;
        }

        @Override
        public ObjectNode schema(Schemas schemas) {
            ObjectNode schema = Schemas.typed("string").put("maxLength", max);
            return min > 0 ? schema.put("minLength", min) : schema;
        }
    }

    /** A value that is taken as it stands, if it passes one test. */
    record Plain(ObjectNode described, Predicate<JsonNode> test, String expected) implements Shape {
        static final Plain FLAG = new Plain(Schemas.typed("boolean"), JsonNode::isBoolean, "true or false");
        static final Plain PICTURE = new Plain(
                Schemas.typed("string").put("format", "picture").put("pattern", PictureId.PATTERN),
                json -> json.isTextual() && json.textValue().matches(PictureId.PATTERN),
                "the id that a picture got when it was uploaded");

        @Override
        public JsonNode read(JsonNode json, String pointer, Reading reading) {
            return test.test(json) ? json : reading.expected(expected, json, pointer);
        }

        @Override
        public ObjectNode schema(Schemas schemas) {
            return described.deepCopy();
        }
    }

    record Identifier(boolean local) implements Shape {
        @Override
        public JsonNode read(JsonNode json, String pointer, Reading reading) {
            String id = json.asText();
            boolean sound = json.isTextual()
                    && !id.isBlank()
                    && id.length() <= MOST_ID
                    && !id.startsWith("$")
                    && Json.storable(id)
                    && id.chars().noneMatch(Character::isISOControl);
            if (!sound) {
                return reading.expected(
                        "an id: one line of up to " + MOST_ID + " characters, in quotes, not starting with $",
                        json,
                        pointer);
            }
            String prefix = reading.game + "-";
            return local && !reading.stored() && id.startsWith(prefix)
                    ? TextNode.valueOf(id.substring(prefix.length()))
                    : json;
        }

        @Override
        public ObjectNode schema(Schemas schemas) {
            return Schemas.typed("string").put("minLength", 1).put("maxLength", MOST_ID);
        }
    }

    record Numeric(boolean whole, int min, int max) implements Shape {
        @Override
        public JsonNode read(JsonNode json, String pointer, Reading reading) {
            double value = json.doubleValue();
            if (!json.isNumber() || !Double.isFinite(value) || (whole && value != Math.rint(value))) {
                return reading.expected(whole ? "a whole number" : "a number", json, pointer);
            }
            if (value < min || value > max) {
                String bounds = value < min && max >= Range.MOST ? "at least " + min : "from " + min + " to " + max;
                reading.outOfRange.add(
                        pointer,
                        Reading.field(pointer) + " must be " + bounds + ", not " + Reading.clip(json.toString()) + ".");
            }
            // Adding zero turns -0.0, which the database doesn't keep, into 0.0.
            return whole ? IntNode.valueOf((int) value) : Json.array().numberNode(value + 0.0);
        }

        @Override
        public ObjectNode schema(Schemas schemas) {
            ObjectNode schema = Schemas.typed(whole ? "integer" : "number");
            if (min > -Range.MOST) {
                schema.put("minimum", min);
            }
            return max < Range.MOST ? schema.put("maximum", max) : schema;
        }
    }

    record Time() implements Shape {
        @Override
        public JsonNode read(JsonNode json, String pointer, Reading reading) {
            try {
                return TextNode.valueOf(Instant.parse(json.asText()).toString());
            } catch (DateTimeParseException e) {
                return reading.expected("a time such as 2027-03-04T19:00:00Z", json, pointer);
            }
        }

        @Override
        public ObjectNode schema(Schemas schemas) {
            return Schemas.typed("string").put("format", "date-time");
        }
    }

    record Word(Class<?> type, List<String> words) implements Shape {
        @Override
        public JsonNode read(JsonNode json, String pointer, Reading reading) {
            String word = Words.fold(json.asText());
            return json.isTextual() && words.contains(word)
                    ? TextNode.valueOf(word)
                    : reading.expected("one of " + String.join(", ", words), json, pointer);
        }

        @Override
        public ObjectNode schema(Schemas schemas) {
            return schemas.named(type, this, () -> {
                ObjectNode schema = Schemas.typed("string");
                words.forEach(schema.putArray("enum")::add);
                return schema;
            });
        }
    }

    record AnyScalar() implements Shape {
        @Override
        public JsonNode read(JsonNode json, String pointer, Reading reading) {
            if (json.isNumber()) {
                boolean whole = json.doubleValue() == Math.rint(json.doubleValue());
                return new Numeric(whole, -Range.MOST, Range.MOST).read(json, pointer, reading);
            }
            if (json.isTextual()) {
                return Text.ANY.read(json, pointer, reading);
            }
            return json.isBoolean() ? json : reading.expected("text, a number, true or false", json, pointer);
        }

        @Override
        public ObjectNode schema(Schemas schemas) {
            ObjectNode schema = Json.object();
            schema.putArray("type").add("string").add("number").add("boolean");
            return schema;
        }
    }

    /** Text to those who send and read it, and a salted hash in the stored entry. */
    record SealedText() implements Shape {
        @Override
        public JsonNode read(JsonNode json, String pointer, Reading reading) {
            if (reading.stored()) {
                boolean sound = json.path(Sealed.KEY).asText().matches("[0-9a-f]{64}")
                        && json.size() == (json.has("text") ? 3 : 1);
                return sound ? json : reading.expected("sealed text", json, pointer);
            }
            return Seals.seal(Text.ANY.read(json, pointer, reading).asText());
        }

        @Override
        public ObjectNode schema(Schemas schemas) {
            return Text.ANY.schema(schemas);
        }
    }

    record AnyWord(Class<?> type) implements Shape {
        @Override
        public JsonNode read(JsonNode json, String pointer, Reading reading) {
            JsonNode id = new Identifier(false).read(json, pointer, reading);
            return id.isTextual() ? TextNode.valueOf(Words.fold(id.textValue())) : id;
        }

        @Override
        public ObjectNode schema(Schemas schemas) {
            return schemas.named(type, this, () -> Schemas.typed("string"));
        }
    }
}
