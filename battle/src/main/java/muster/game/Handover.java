package muster.game;

/** An event that changes who plays a seat, and leaves the position as it is. No proposal lapses for it. */
public interface Handover {}
