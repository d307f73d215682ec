package muster.game;

/** The command of entry 1. */
public interface Founding extends ServerCommand {
    /** Adds the faults that can be found even while some numbers are out of range, so that one refusal lists both. */
    default void precheck(Faults faults) {}
}
