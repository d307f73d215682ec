package muster.game;

/** An event by which a rule lets a secret out. Nowhere else may two games with different secrets look different. */
public interface Revelation {}
