package muster.game.form;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonValue;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;

/** Some of a record's fields, by name, each with its own type. */
public record Patch<T extends Record>(@JsonValue SortedMap<String, Object> fields) {
    public static <T extends Record> Patch<T> of(String field, Object value) {
        return new Patch<>(Frozen.with(Frozen.noMap(), field, value));
    }

    /** A copy of the record with these fields in place of its own. */
    @SuppressWarnings("unchecked") // It is made by the record's own constructor.
    public T applyTo(T record) {
        RecordComponent[] parts = record.getClass().getRecordComponents();
        try {
            Object[] values = new Object[parts.length];
            for (int i = 0; i < parts.length; i++) {
                values[i] = fields.getOrDefault(
                        parts[i].getName(), parts[i].getAccessor().invoke(record));
            }
            return (T) record.getClass()
                    .getDeclaredConstructor(
                            Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** All of a record's fields, with "none" for a null. */
    public static SortedMap<String, Object> whole(Record record) {
        return Frozen.index(
                List.of(record.getClass().getRecordComponents()),
                RecordComponent::getName,
                part -> requireNonNullElse(RecordFields.read(part.getAccessor(), record), "none"));
    }
}
