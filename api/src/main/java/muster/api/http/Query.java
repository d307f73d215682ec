package muster.api.http;

import static java.util.Objects.requireNonNullElse;

import io.micronaut.http.HttpParameters;
import java.util.List;
import java.util.stream.Stream;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/**
 * A query parameter, named as the method's parameter is. It is checked when it is read.
 *
 * @param <T> {@code String}, {@code Integer}, {@code Boolean}, {@code Seat}, an enum or {@code List<String>}
 */
record Query<T>(HttpParameters given, String name, Class<T> type) {

    /** Null if it was left out. */
    @Nullable
    T get() {
        return type.cast(read());
    }

    T or(T fallback) {
        return requireNonNullElse(get(), fallback);
    }

    private @Nullable Object read() {
        if (!given.contains(name)) {
            return null;
        }
        if (type == Boolean.class) {
            // Its bare name says yes.
            return !"false".equals(oneOf(List.of("true", "false")));
        }
        if (type == List.class) {
            // Given several times, or once with commas.
            return given.getAll(name).stream()
                    .flatMap(value -> Stream.of(value.split(",")))
                    .map(String::strip)
                    .filter(value -> !value.isEmpty())
                    .distinct()
                    .toList();
        }
        String text = text();
        if (text == null || type == String.class) {
            return text;
        }
        if (type.isEnum()) {
            List<String> words = Stream.of(type.getEnumConstants())
                    .map(word -> Words.of((Enum<?>) word))
                    .toList();
            return type.getEnumConstants()[words.indexOf(oneOf(words))];
        }
        return type == Seat.class ? new Seat(text) : number(name, text);
    }

    /** As it was typed. An empty one counts as left out. */
    @Nullable
    String text() {
        String value = given.get(name);
        return value == null || value.isEmpty() ? null : value;
    }

    /** In our own letter case. */
    @Nullable
    String word() {
        String text = text();
        return text == null ? null : Words.fold(text);
    }

    @Nullable
    String oneOf(List<String> words) {
        String word = word();
        if (word != null && !words.contains(word)) {
            throw Refusal.badParameter(
                    "'" + name + "' must be one of " + String.join(", ", words) + ", not '" + text() + "'.");
        }
        return word;
    }

    static Integer number(String name, String value) {
        if (!value.matches("[0-9]{1,9}")) {
            throw Refusal.badParameter(
                    "'" + name + "' must be a whole number from 0 to 999,999,999, not '" + value + "'.");
        }
        return Integer.valueOf(value);
    }
}
