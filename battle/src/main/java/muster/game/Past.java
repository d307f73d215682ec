package muster.game;

/** The play as it stood after an earlier entry: what a rewind goes back to. */
@FunctionalInterface
public interface Past<P> {
    P playAt(int entry);
}
