package muster.game;

/** A command for the umpire alone, or for all the players together. It works while paused. */
public interface UmpireCommand extends Command {
    /** Whether it may be tried first, with nothing stored. Never so for one that rolls. */
    default boolean previewable() {
        return false;
    }
}
