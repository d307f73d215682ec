package muster.game;

/** A command of one kind of game. It refuses, or emits events; and it refuses before it rolls. */
public interface PlayCommand<P> extends Repeatable {
    void decide(Draft<P> draft);

    default boolean stoppedByPause() {
        return true;
    }
}
