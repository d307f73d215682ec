package muster.battle;

public enum Size {
    SMALL,
    NORMAL,
    LARGE
}
