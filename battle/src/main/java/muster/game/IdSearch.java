package muster.game;

import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import muster.game.form.Id;
import muster.game.form.RecordFields;
import org.jspecify.annotations.Nullable;

/** Finds the ids of one type in a command or an event, however deep they lie. */
public final class IdSearch<T extends Id> {
    private final Class<T> type;

    /** The fields that could hold one. Most records have few, and then cost little to search. */
    private final ClassValue<List<Method>> fields;

    /** {@code direct} says that a field of the searched record holds it, and not a record inside that. */
    public interface Finder<T> {
        void found(T id, boolean direct);
    }

    public IdSearch(Class<T> type) {
        this.type = type;
        fields = RecordFields.accessors(field -> mayHold(field.getGenericType(), new HashSet<>()));
    }

    public void search(Object value, Finder<T> finder) {
        search(value, 0, finder);
    }

    private void search(@Nullable Object value, int depth, Finder<T> finder) {
        if (type.isInstance(value)) {
            finder.found(type.cast(value), depth <= 1);
        } else if (value instanceof Record) {
            for (Method field : fields.get(value.getClass())) {
                search(RecordFields.read(field, value), depth + 1, finder);
            }
        } else if (value instanceof Collection<?> items) {
            items.forEach(item -> search(item, depth, finder));
        } else if (value instanceof Map<?, ?> map) {
            map.forEach((key, item) -> {
                search(key, depth, finder);
                search(item, depth, finder);
            });
        }
    }

    private boolean mayHold(Type field, Set<Class<?>> seen) {
        if (field instanceof ParameterizedType generic) {
            return List.of(List.class, SortedMap.class).contains(generic.getRawType())
                    ? Arrays.stream(generic.getActualTypeArguments()).anyMatch(item -> mayHold(item, seen))
                    : mayHold(generic.getRawType(), seen);
        }
        if (!(field instanceof Class<?> plain)
                || type.isAssignableFrom(plain)
                || plain == Object.class
                || plain.isInterface()) {
            return true;
        }
        return plain.isRecord()
                && seen.add(plain)
                && Arrays.stream(plain.getRecordComponents()).anyMatch(inner -> mayHold(inner.getGenericType(), seen));
    }
}
