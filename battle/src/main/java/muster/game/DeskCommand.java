package muster.game;

/** A command that every kind of game has. It works while paused, and after the end. */
public interface DeskCommand extends Command {
    <P> void decide(Draft<P> draft);
}
