package muster.campaign.state;

/** The places in the sequence of play where a system may add steps. */
public enum Moment {
    /** After the muster. */
    YEAR_START,
    /** Before orders are taken. */
    ROUND_START,
    /** Once the orders are in. Where countries move in turn, this and the next two come in each turn. */
    BEFORE_MOVEMENT,
    /** Before the clashes become battles. */
    AFTER_MOVEMENT,
    /** After the retreats and captures. */
    AFTER_BATTLES,
    /** Once every country has moved. */
    ROUND_END,
    /** Before countries go out, and the year's secrets open. */
    YEAR_END
}
