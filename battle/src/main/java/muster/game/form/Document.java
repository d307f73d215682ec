package muster.game.form;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/** A JSON object whose shape a rule system checks for itself. It holds text, numbers, truth values, lists and sorted maps. */
public record Document(@JsonValue SortedMap<String, Object> fields) {

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Document {
        fields = frozen(fields);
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
