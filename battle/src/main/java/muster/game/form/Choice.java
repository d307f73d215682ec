package muster.game.form;

import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** One legal value of a field, with the name that a player knows it by. */
public record Choice(Object value, String title) {
    /** What a player picks by its name, and a command names by its id. */
    public interface Item {
        Id id();

        String name();
    }

    public static List<Choice> of(Collection<? extends Item> items) {
        return of(items, Item::id, Item::name);
    }

    public static List<Choice> words(Collection<? extends Enum<?>> words) {
        return words.stream().map(word -> new Choice(word, Words.of(word))).toList();
    }

    public static <T> List<Choice> of(Collection<T> items, Function<T, Object> value, Function<T, String> title) {
        return items.stream()
                .map(item -> new Choice(value.apply(item), title.apply(item)))
                .toList();
    }
}
