package muster.game;

import java.util.List;
import java.util.Optional;
import muster.game.form.Id;

/** What one kind of game's events are about, and what those things are called. */
public interface SubjectRules<P> {
    IdSearch<Id> IDS = new IdSearch<>(Id.class);

    /**
     * The same for every seat, so it must say no more than the whole of the event's audience may know.
     *
     * @param before the play just before the event
     * @param after the play at the end of its entry
     * @param game the game's id
     */
    List<Subject> of(Addressed event, P before, P after, String game);

    /** Nothing, alike for a subject that is gone, one that never was, and one that those eyes don't know. */
    Optional<String> name(P play, Subject subject, Sight sight);

    /** What a roll is for and for whom, as those eyes may know, where this kind of game says more than its purpose. */
    default Optional<String> rollLabel(P play, String purpose, List<Subject> about, Sight sight) {
        return Optional.empty();
    }
}
