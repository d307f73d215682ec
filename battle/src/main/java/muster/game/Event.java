package muster.game;

import muster.game.form.Happening;

/** Something that happened. It holds outcomes, so applying it never rolls, checks or decides. */
public interface Event extends Happening {}
