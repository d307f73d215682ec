package muster.game;

import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import muster.game.form.Frozen;
import muster.game.form.Id;

/** What one kind of game's events are about, and what those things are called. */
public interface SubjectRules<P> {
    IdSearch<Id> IDS = new IdSearch<>(Id.class);

    List<SubjectRules<?>> ALL = ServiceLoader.load(SubjectRules.class).stream()
            .<SubjectRules<?>>map(ServiceLoader.Provider::get)
            .toList();

    @SuppressWarnings("unchecked") // Its play's type says which it is.
    static <P> SubjectRules<P> of(Kind<P> kind) {
        return (SubjectRules<P>)
                Frozen.first(ALL, rules -> rules.playType() == kind.playType()).orElseThrow();
    }

    Class<P> playType();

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
}
