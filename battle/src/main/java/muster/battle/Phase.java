package muster.battle;

public enum Phase {
    COMMAND,
    MOVEMENT,
    COMBAT
}
