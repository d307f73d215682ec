package muster.game.form;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collections;
import java.util.Optional;
import java.util.SortedMap;

/** A JSON object whose keys each have a type of their own, as the {@link Vocabulary} lists them. */
public record Keyed<T>(@JsonValue SortedMap<String, T> byId) {
    public static <T> Keyed<T> none() {
        return new Keyed<>(Collections.emptySortedMap());
    }

    /** The value of that type, if there is one. */
    public <V extends T> Optional<V> find(Class<V> type) {
        for (T value : byId.values()) {
            if (type.isInstance(value)) {
                return Optional.of(type.cast(value));
            }
        }
        return Optional.empty();
    }

    public Keyed<T> with(String id, T value) {
        return new Keyed<>(Frozen.with(byId, id, value));
    }
}
