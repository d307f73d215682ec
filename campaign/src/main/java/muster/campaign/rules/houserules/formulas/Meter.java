package muster.campaign.rules.houserules.formulas;

import muster.game.Cancellation;

/** Counts work in steps and never in time, so that it runs out at the same point whenever an entry is decided. */
public final class Meter {

    private final int most;
    private final String exhausted;
    private long used;

    /** @param exhausted the sentence that says that it has run out */
    public Meter(int most, String exhausted) {
        this.most = most;
        this.exhausted = exhausted;
    }

    public void spend(long steps) {
        Cancellation.check();
        used += steps;
        RuleFault.unless(!spent(), exhausted);
    }

    /** For work that has been done. The next step is refused if it was too much. */
    void charge(long steps) {
        used += steps;
    }

    public boolean spent() {
        return used > most;
    }

    long used() {
        return used;
    }
}
