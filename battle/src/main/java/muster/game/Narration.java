package muster.game;

/** An event that only tells what happened, such as a roll. The events beside it make any change. */
public interface Narration<P> extends PlayEvent<P> {
    @Override
    default P apply(P play) {
        return play;
    }
}
