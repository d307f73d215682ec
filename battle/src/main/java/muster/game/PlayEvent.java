package muster.game;

/** An event of play, which a rewind can void. */
public interface PlayEvent<P> extends Event {
    P apply(P play);

    /** A sentence for its audience, given the play just before it. It must say no more than they may know. */
    String summary(P play);

    /** Whether seeing this tells the seat something of another, after which it can't take its command back. */
    default boolean informs(Seat seat) {
        return true;
    }

    /** Whether play has moved on, so that proposals which depend on the position lapse. Every secret event of a player must say yes, or that would tell which it was. */
    default boolean movesPlayOn() {
        return true;
    }

    /** For an event whose weight depends on the play just before it. It must use no more than its audience may know. */
    default int weight(P play, Seat seat) {
        return weight(seat);
    }

    /** For an event whose topics depend on the play just before it. */
    default Topics topics(P play) {
        return topics();
    }
}
