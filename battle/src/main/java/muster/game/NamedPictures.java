package muster.game;

import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import muster.game.form.RecordFields;
import org.jspecify.annotations.Nullable;

/** Finds the pictures that a command or an event names, so that no rule has to list its own. */
public final class NamedPictures {
    /** The fields that could hold one. Most records have none, and then cost nothing to search. */
    private static final ClassValue<List<Method>> FIELDS =
            RecordFields.accessors(field -> mayHold(field.getGenericType(), new HashSet<>()));

    private NamedPictures() {}

    public static Set<PictureId> in(Object value) {
        Set<PictureId> found = new LinkedHashSet<>();
        search(value, found);
        return found;
    }

    private static void search(@Nullable Object value, Set<PictureId> found) {
        if (value instanceof PictureId picture) {
            found.add(picture);
        } else if (value instanceof Record) {
            for (Method field : FIELDS.get(value.getClass())) {
                search(RecordFields.read(field, value), found);
            }
        } else if (value instanceof Collection<?> items) {
            items.forEach(item -> search(item, found));
        } else if (value instanceof Map<?, ?> map) {
            search(map.values(), found);
        }
    }

    private static boolean mayHold(Type type, Set<Class<?>> seen) {
        if (type instanceof ParameterizedType generic) {
            return List.of(List.class, SortedMap.class).contains(generic.getRawType())
                    ? Arrays.stream(generic.getActualTypeArguments()).anyMatch(item -> mayHold(item, seen))
                    : mayHold(generic.getRawType(), seen);
        }
        if (!(type instanceof Class<?> plain)
                || plain == PictureId.class
                || plain == Object.class
                || plain.isInterface()) {
            return true;
        }
        return plain.isRecord()
                && seen.add(plain)
                && Arrays.stream(plain.getRecordComponents()).anyMatch(field -> mayHold(field.getGenericType(), seen));
    }
}
