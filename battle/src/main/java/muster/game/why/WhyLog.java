package muster.game.why;

import java.util.function.Consumer;
import muster.game.Game;
import muster.game.Step;

/** A game's log, as far as the entry that is asked about. */
public interface WhyLog<P> {
    /** As it stood after that entry. */
    Game<P> game();

    /** The entry in which a campaign's year began, in the play that then stood, or 1 if it has none. */
    int firstOf(int year);

    /** Whether the seat may read that entry whole. */
    boolean opened(int entry);

    /** Voided ones too. */
    void between(int after, int last, Consumer<Step<P>> reader);
}
