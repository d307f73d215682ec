package muster.battle;

public enum Arm {
    INFANTRY,
    CAVALRY,
    ARTILLERY,
    SKIRMISHERS,
    LEADER;

    /** Whether it stands in the line of battle, as guns, skirmishers and leaders don't. */
    public boolean ofTheLine() {
        return this == INFANTRY || this == CAVALRY;
    }
}
