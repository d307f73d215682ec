package muster.game;

/** An event with which a turn or a round begins. Its entry was sent in the one before, and belongs to both. */
public interface Beginning {
    When begun();
}
