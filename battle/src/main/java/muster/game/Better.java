package muster.game;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import muster.game.form.Doc;

@Doc("Whether a `high` or a `low` face is the better one for whoever it is rolled for.")
public enum Better {
    HIGH,
    LOW;

    /** Looks a roll up in lists such as {@link GameSystem#betterFaces}. */
    public static Optional<Better> in(String purpose, Stream<Map<String, Better>> lists) {
        return lists.flatMap(list -> list.entrySet().stream())
                .filter(listed -> purpose.startsWith(listed.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }
}
