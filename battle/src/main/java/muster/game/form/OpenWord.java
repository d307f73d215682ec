package muster.game.form;

/** An id that a game's own set-up defines, and that is read in any letter case as a fixed word is. */
public interface OpenWord extends Id {}
