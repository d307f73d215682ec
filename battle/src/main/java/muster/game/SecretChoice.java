package muster.game;

/** A command whose content other seats must not learn until a {@link Revelation}, even without fog. The secrecy tests vary these. */
public interface SecretChoice {}
