package muster.campaign.state.events;

import java.util.List;

/** An event that makes rows in one of the books. Whoever sees the event sees its rows. */
public interface Booked<R extends Booked.Row> {

    interface Row {
        int year();
    }

    List<R> rows(String campaign, int entry);

    /** Whether it only tells some seats what they may know of a hidden event. Whoever sees that one has its rows instead. */
    default boolean standsIn() {
        return false;
    }
}
