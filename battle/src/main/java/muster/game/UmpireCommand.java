package muster.game;

import java.util.Optional;
import java.util.function.Function;
import muster.game.form.Words;

/** A command for the umpire alone, or for all the players together. It works while paused. */
public interface UmpireCommand extends Command {
    /** Ends the sentence "Rome proposes to …". */
    default String deed(Function<Seat, String> names) {
        return type().replace('-', ' ');
    }

    /** A deed with its sender's reason. */
    static String because(String deed, String reason) {
        return deed + ": “" + Words.clip(reason, 200) + "”";
    }

    /** Whether it may be tried first, with nothing stored. Never so for one that rolls. */
    default boolean previewable() {
        return false;
    }

    /** Whether a player may send it too. It then checks its sender itself. */
    default boolean sharedWithPlayers() {
        return false;
    }

    /** As {@link Change#read}, so that what is carried out is what was proposed. */
    default UmpireCommand read(Outside outside) {
        return this;
    }

    /** The player whom it replaces. A proposal of it is carried without him, once he has had time to object. */
    default Optional<Seat> absentee() {
        return Optional.empty();
    }
}
