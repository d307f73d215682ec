package muster.game.form;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The tagged and keyed records of one kind of game. It alone feeds JSON, the catalogue, OpenAPI and the actions. */
public record Vocabulary(List<Class<?>> tagged, List<Key> keys) {
    /** In a {@code Keyed<base>}, the key {@code id} holds a {@code type}. */
    public record Key(Class<?> base, String id, Class<?> type) {}

    /** Takes these classes and all that are nested in them, so a command brings its events along. */
    public static Vocabulary of(Class<?>... holders) {
        return new Vocabulary(
                Arrays.stream(holders).flatMap(Vocabulary::taggedIn).toList(), List.of());
    }

    private static Stream<Class<?>> taggedIn(Class<?> holder) {
        Stream<Class<?>> nested = Arrays.stream(holder.getDeclaredClasses())
                .sorted(Comparator.comparing(Class::getName))
                .flatMap(Vocabulary::taggedIn);
        boolean tagged = holder.isRecord() && Tagged.class.isAssignableFrom(holder);
        return tagged ? Stream.concat(Stream.of(holder), nested) : nested;
    }

    public Vocabulary and(Vocabulary more) {
        return new Vocabulary(Frozen.concat(tagged, more.tagged), Frozen.concat(keys, more.keys));
    }

    public Vocabulary withKey(Class<?> base, String id, Class<?> type) {
        return new Vocabulary(tagged, Frozen.plus(keys, new Key(base, id, type)));
    }

    /** Less the records that implement any of these. */
    public Vocabulary without(Class<?>... bases) {
        return new Vocabulary(
                Frozen.without(tagged, type -> Arrays.stream(bases).anyMatch(base -> base.isAssignableFrom(type))),
                keys);
    }
}
