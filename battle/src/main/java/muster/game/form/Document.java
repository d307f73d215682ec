package muster.game.form;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/**
 * A JSON object that is stored as it was written. It holds text, numbers, truth values, lists and sorted maps. A rule
 * system that checks its shape for itself makes a subclass, which gives it to the rules in typed form.
 */
public class Document {
    private final SortedMap<String, Object> fields;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Document(SortedMap<String, Object> fields) {
        this.fields = frozen(fields);
    }

    @JsonValue
    public final SortedMap<String, Object> fields() {
        return fields;
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof Document document && fields.equals(document.fields);
    }

    @Override
    public final int hashCode() {
        return fields.hashCode();
    }

    private static SortedMap<String, Object> frozen(Map<?, ?> map) {
        return Frozen.index(map.entrySet(), field -> (String) field.getKey(), field -> frozen(field.getValue()));
    }

    private static Object frozen(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(Document::frozen).toList();
        }
        return value instanceof Map<?, ?> map ? frozen(map) : new Scalar(value).value();
    }
}
