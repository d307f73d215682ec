package muster.game;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import muster.game.desk.Proposals;
import org.jspecify.annotations.Nullable;

/**
 * What one accepted command did.
 *
 * @param rules the version that decided it
 * @param rerun as in {@link Repetition}, and so is {@code repeats}
 */
public record Entry(
        int n,
        Instant time,
        Seat seat,
        Seat by,
        int rules,
        When when,
        List<Addressed> events,
        List<Roll> rolls,
        @Nullable Integer rerun,
        @Nullable Integer repeats) {
    /** Disputes, rulings and seat changes stand through any rewind. */
    public boolean voidable() {
        return events.stream().anyMatch(addressed -> addressed.event() instanceof PlayEvent<?>);
    }

    /** Whether a seat made it as a move in the play, and not at the desk. A secret note passes for one. */
    public boolean isMove() {
        return !events.isEmpty()
                && events.get(0).event() instanceof PlayEvent<?> first
                && first.movesPlayOn()
                && !seat.equals(Seat.SERVER)
                && !seat.equals(Seat.HOST);
    }

    public <E> List<E> eventsOf(Class<E> type) {
        List<E> found = new ArrayList<>();
        for (Addressed addressed : events) {
            if (type.isInstance(addressed.event())) {
                found.add(type.cast(addressed.event()));
            }
        }
        return Collections.unmodifiableList(found);
    }

    /** Whether its seat could undo it and be none the wiser. */
    boolean retractable() {
        return rolls.isEmpty()
                && events.stream()
                        .filter(addressed -> !(addressed.event() instanceof Proposals.ProposalLapsed))
                        .allMatch(addressed -> addressed.event() instanceof PlayEvent<?> event
                                && !(addressed.audience().includes(seat) && event.informs(seat)));
    }
}
