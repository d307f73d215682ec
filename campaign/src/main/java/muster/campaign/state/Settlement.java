package muster.campaign.state;

import java.util.List;
import java.util.SortedMap;
import muster.game.Seat;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/**
 * How a battle was settled.
 *
 * @param entry the campaign's entry that took the result
 * @param recycled what each country is due for its losses
 * @param reported the contingents as first reported, once a correction has replaced them
 * @param recycledPercent the rule as it then stood, by which any correction is reckoned
 * @param annulled whether a correction has made it count for nothing
 */
public record Settlement(
        int entry,
        @Nullable Seat winner,
        SortedMap<Seat, Integer> recycled,
        @Nullable List<Contingent> reported,
        int recycledPercent,
        @Nullable SortedMap<Seat, SortedMap<String, Integer>> reports,
        boolean annulled) {
    Settlement recycling(Seat country, int recruits) {
        return new Settlement(
                entry, winner, Frozen.with(recycled, country, recruits), reported, recycledPercent, reports, annulled);
    }
}
