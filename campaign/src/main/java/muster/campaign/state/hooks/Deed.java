package muster.campaign.state.hooks;

/** What one country does to another, and a system may forbid. */
public enum Deed {
    /** Goes into one of its cities, in peace or war. */
    ENTER,
    ATTACK
}
