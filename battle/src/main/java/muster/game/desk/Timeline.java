package muster.game.desk;

import java.util.List;
import java.util.Optional;
import muster.game.Entry;
import muster.game.Seat;
import org.jspecify.annotations.Nullable;

/**
 * Which entries no longer count.
 *
 * @param retractable the player who may take the head back
 */
public record Timeline(List<Cut> cuts, @Nullable Seat retractable) {
    static final Timeline STRAIGHT = new Timeline(List.of(), null);

    /** Entry {@code by} voided the play of the entries between {@code to} and itself. */
    public record Cut(int to, int by) {}

    /** The first rewind that cut this entry out of the play. */
    public Optional<Integer> cutBy(int entry) {
        return cuts.stream()
                .filter(cut -> cut.to() < entry && entry < cut.by())
                .map(Cut::by)
                .findFirst();
    }

    public @Nullable Integer voidedBy(Entry entry) {
        return entry.voidable() ? cutBy(entry.n()).orElse(null) : null;
    }

    public Timeline retractableBy(@Nullable Seat seat) {
        return new Timeline(cuts, seat);
    }
}
