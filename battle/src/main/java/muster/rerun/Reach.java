package muster.rerun;

import java.util.Optional;
import java.util.function.IntPredicate;
import muster.game.desk.Desk;
import muster.game.desk.Timeline;

/**
 * How much of the log a rerun may use. A preview must not be made from what its reader may not know.
 *
 * @param readable the entries that it reads
 * @param last the entry whose position it is to reach again
 * @param toThePresent whether that is the game's own position, from which the server plays on
 * @param sealedOrders whether it repeats secret choices that haven't been carried out yet
 */
public record Reach(IntPredicate readable, int last, boolean toThePresent, boolean sealedOrders) {
    public static Reach whole(int head) {
        return new Reach(entry -> true, head, true, true);
    }

    /** The last entry that has opened and that stands is a year's or a game's last. */
    public static Reach opened(Desk desk) {
        int last = desk.secrets().lastOpened();
        for (Optional<Timeline.Cut> cut = desk.timeline().cutOf(last);
                cut.isPresent();
                cut = desk.timeline().cutOf(last)) {
            last = cut.get().to();
        }
        return new Reach(desk.secrets()::opened, last, false, true);
    }
}
