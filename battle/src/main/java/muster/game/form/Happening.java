package muster.game.form;

/** A tagged record that is named as its class is, such as {@code ChitPlaced}, where others are named like {@code place-chit}. */
public interface Happening extends Tagged {}
