package muster.game;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.game.form.RecordFields;

/** Reads {@link News} off an event. */
final class NewsWeight {
    private static final ClassValue<Optional<Method>> NAMING = new ClassValue<>() {
        @Override
        protected Optional<Method> computeValue(Class<?> type) {
            String field = type.getAnnotation(News.class).of();
            try {
                return field.isEmpty() ? Optional.empty() : Optional.of(type.getMethod(field));
            } catch (NoSuchMethodException e) {
                throw new IllegalStateException(type + " has no field '" + field + "'", e);
            }
        }
    };

    private NewsWeight() {}

    static int of(Event event, Seat seat) {
        News news = event.getClass().getAnnotation(News.class);
        if (news == null) {
            return 1;
        }
        return NAMING.get(event.getClass())
                        .filter(field -> names(field, event, seat))
                        .isPresent()
                ? news.own()
                : news.value();
    }

    private static boolean names(Method field, Event event, Seat seat) {
        Object value = RecordFields.read(field, event);
        return seat.equals(value)
                || (value instanceof List<?> list && list.contains(seat))
                || (value instanceof Map<?, ?> map && map.containsKey(seat));
    }
}
