package muster.battle;

public enum Status {
    OFF_TABLE,
    ON_TABLE,
    DESTROYED,
    WITHDRAWN
}
