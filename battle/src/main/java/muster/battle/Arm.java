package muster.battle;

public enum Arm {
    INFANTRY,
    CAVALRY,
    ARTILLERY,
    SKIRMISHERS,
    LEADER
}
