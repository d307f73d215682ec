package muster.game.why;

/** An event that only sets a figure. The amendment or house rule behind it says more than its summary does. */
public interface Overwriting {}
