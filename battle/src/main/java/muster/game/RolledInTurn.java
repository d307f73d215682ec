package muster.game;

import java.util.List;

/** An event that tells whom each die of a {@linkplain Draft#rollInTurn handful} was for, which the rolls don't record. */
public interface RolledInTurn<P> extends PlayEvent<P> {
    /** A die that stood. Any that came just before it with another face were thrown for the same subjects, and again. */
    record Stood(String purpose, int face, List<Subject> about) {}

    /** In the order in which they fell, given the play just before the event. */
    List<Stood> stood(P play);
}
