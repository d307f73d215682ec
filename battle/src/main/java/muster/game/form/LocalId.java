package muster.game.form;

/** An id that is shown with its game's id in front and stored without, so that an imported game can take a new one. */
public interface LocalId extends Id {
    default String within(String game) {
        return game + "-" + value();
    }
}
