package muster.battle.result;

import java.util.SortedMap;
import muster.game.Seat;
import org.jspecify.annotations.Nullable;

/**
 * How a battle ended.
 *
 * @param reportedAt the entry before which it stands again if its campaign reopens it
 */
public record Result(@Nullable Seat winner, How how, SortedMap<Seat, Integer> points, int reportedAt) {
    public enum How {
        /** Reported by one side and confirmed by the other, or settled alone against a bot. */
        AGREED,
        CONCEDED,
        /** Reported by the umpire. */
        RULED,
        DICE,
        /** Reported, and still unanswered when the deadline passed. */
        UNANSWERED,
        CALLED_OFF,
        /** Its campaign no longer counts it. */
        ANNULLED
    }
}
