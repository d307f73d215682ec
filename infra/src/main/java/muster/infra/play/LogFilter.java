package muster.infra.play;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.stream.Stream;
import muster.game.Entry;
import muster.game.Seat;
import muster.game.When;
import org.jspecify.annotations.Nullable;

/** Which entries a reader wants. It judges an entry as that reader sees it, so it can't find a secret. */
public record LogFilter(
        @Nullable Integer year,
        @Nullable String round,
        @Nullable Integer turn,
        @Nullable Seat seat,
        @Nullable String type) {
    public static final LogFilter NONE = new LogFilter(null, null, null, null, null);

    /** By what every seat sees of an entry. */
    boolean admits(Entry entry) {
        When when = entry.when();
        return (year == null || year.equals(when.year()))
                && (round == null || round.equals(when.round()))
                && (turn == null || turn.equals(when.turn()))
                && (seat == null || seat.equals(entry.seat()));
    }

    /** The type is that of one of its events, or of its command. */
    boolean admits(ObjectNode shown) {
        return type == null
                || Stream.concat(
                                Stream.of(shown.path("command")),
                                shown.get("events").valueStream())
                        .anyMatch(
                                part -> type.equalsIgnoreCase(part.path("type").asText()));
    }
}
