package muster.campaign.state;

/** What corrections would have taken from a country, had it not been spent. Later corrections in its favour pay this off first. */
public record Arrears(int recruits, int prestige) {
    public static final Arrears NONE = new Arrears(0, 0);

    /** How much of a change really goes to a balance, which never falls below 0. */
    public static int booked(int change, int balance, int arrears) {
        return change > 0 ? Math.max(0, change - arrears) : Math.max(change, -balance);
    }

    public Arrears afterPool(int change, int pool) {
        return new Arrears(recruits + booked(change, pool, recruits) - change, prestige);
    }

    Arrears afterPrestige(int change, int held) {
        return new Arrears(recruits, prestige + booked(change, held, prestige) - change);
    }
}
