package muster.testing;

/** {@code -Psoak} has tests go deeper into what they also check by default. */
public final class Soak {
    public static final boolean ON = Boolean.getBoolean("soak");

    private Soak() {}
}
