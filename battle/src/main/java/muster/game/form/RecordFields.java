package muster.game.form;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads any record's fields. */
public final class RecordFields {
    private RecordFields() {}

    /** For each record, the accessors of the fields that pass. */
    public static ClassValue<List<Method>> accessors(Predicate<RecordComponent> which) {
        return new ClassValue<>() {
            @Override
            protected List<Method> computeValue(Class<?> type) {
                return Arrays.stream(type.getRecordComponents())
                        .filter(which)
                        .map(RecordComponent::getAccessor)
                        .filter(Method::trySetAccessible)
                        .toList();
            }
        };
    }

    public static @Nullable Object read(Method accessor, Object record) {
        try {
            return accessor.invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
