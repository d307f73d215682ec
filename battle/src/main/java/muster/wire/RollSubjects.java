package muster.wire;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import muster.game.Kind;
import muster.game.Roll;
import muster.game.RolledInTurn;
import muster.game.Subject;
import muster.game.form.Frozen;

/** Whom each of an entry's rolls was for. It must be asked for every roll, in their order. */
final class RollSubjects {
    private final Deque<RolledInTurn.Stood> toCome = new ArrayDeque<>();

    <P> RollSubjects(Kind<P> kind, Written<P> written) {
        if (Frozen.any(written.entry().events(), told -> told.event() instanceof RolledInTurn<?>)) {
            EventInPlay.all(kind, written).forEach(event -> toCome.addAll(stood(event)));
        }
    }

    @SuppressWarnings("unchecked") // A game's events are all of its own kind of play.
    private static <P> List<RolledInTurn.Stood> stood(EventInPlay<P> event) {
        return event.event() instanceof RolledInTurn<?> rolled
                ? ((RolledInTurn<P>) rolled).stood(event.before())
                : List.of();
    }

    List<Subject> next(Roll roll) {
        RolledInTurn.Stood head = toCome.peek();
        if (head == null || !head.purpose().equals(roll.purpose())) {
            return requireNonNullElse(roll.about(), List.of());
        }
        if (head.face() == roll.face()) {
            toCome.remove();
        }
        return head.about();
    }
}
