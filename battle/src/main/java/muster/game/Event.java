package muster.game;

import muster.game.form.Happening;

/** Something that happened. It holds outcomes, so applying it never rolls, checks or decides. */
public interface Event extends Happening {
    /** How much it matters to a seat that sees it, as its {@link News} says. */
    default int weight(Seat seat) {
        return NewsWeight.of(this, seat);
    }

    /** What makes its news stale, and whose it makes so. It must use no more than its audience may know. */
    default Topics topics() {
        return Topics.NONE;
    }
}
