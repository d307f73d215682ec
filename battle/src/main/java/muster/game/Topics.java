package muster.game;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.game.form.Frozen;

/**
 * How an event's news goes stale, and whose it makes stale. A topic is something that has a present state, such as whose
 * turn it is, or an offer. Only an event that the reader sees makes his news stale.
 *
 * @param open its news is left out once later events have closed all of these. With none, it never is
 * @param closed the topics on which it replaces all earlier news
 */
public record Topics(List<String> open, List<String> closed) {
    public static final Topics NONE = new Topics(List.of(), List.of());

    /** The event gives the topic's state, until the next one does. */
    public static Topics latest(String... topics) {
        return new Topics(List.of(topics), List.of(topics));
    }

    /** The event is news until the topic moves on, and replaces nothing. */
    public static Topics until(String topic) {
        return new Topics(List.of(topic), List.of());
    }

    /** The event is an outcome, which stays news. */
    public static Topics closing(String... topics) {
        return NONE.andClosing(topics);
    }

    public Topics andClosing(String... topics) {
        return new Topics(open, Frozen.concat(closed, List.of(topics)));
    }

    /** One topic of a kind, such as the siege of one city. */
    public static String of(String kind, Object... ids) {
        return Stream.of(ids).map(String::valueOf).collect(Collectors.joining(" ", kind + " ", ""));
    }

    /** The same whichever seat is named first. */
    public static String between(String kind, List<Seat> seats) {
        return of(kind, seats.stream().sorted().toArray());
    }
}
