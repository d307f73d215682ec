package muster.game.desk;

import java.util.List;
import java.util.Optional;
import muster.game.Entry;
import muster.game.Seat;
import muster.game.When;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/**
 * Which entries no longer count.
 *
 * @param retractable the player who may take the head back
 * @param lastMove the latest entry of play that a seat sent, or 0 if a rewind has come since
 * @param rerun the entry that began the rerun that is being written
 */
public record Timeline(
        List<Cut> cuts,
        @Nullable Seat retractable,
        int lastMove,
        @Nullable Integer rerun) {
    static final Timeline STRAIGHT = new Timeline(List.of());

    public Timeline(List<Cut> cuts) {
        this(cuts, null, 0, null);
    }

    /** Entry {@code by} voided the play of the entries between {@code to} and itself. {@code rerunOf} is as in {@link Rewound}. */
    public record Cut(int to, int by, @Nullable When rerunOf) {
        public Cut(int to, int by) {
            this(to, by, null);
        }
    }

    /** The first rewind that cut this entry out of the play. */
    public Optional<Cut> cutOf(int entry) {
        for (Cut cut : cuts) {
            if (cut.to() < entry && entry < cut.by()) {
                return Optional.of(cut);
            }
        }
        return Optional.empty();
    }

    public Optional<Integer> cutBy(int entry) {
        return cutOf(entry).map(Cut::by);
    }

    public @Nullable Integer voidedBy(Entry entry) {
        return entry.voidable() ? cutBy(entry.n()).orElse(null) : null;
    }

    /** The entry whose play this one went on from. */
    int before(int entry) {
        return Frozen.first(cuts, cut -> cut.by() == entry).map(Cut::to).orElse(entry - 1);
    }

    Timeline with(Cut cut) {
        return new Timeline(Frozen.plus(cuts, cut), null, 0, cut.rerunOf() == null ? null : cut.by());
    }

    Timeline afterRerun() {
        return new Timeline(cuts, retractable, lastMove, null);
    }

    /** As that entry leaves it. */
    Timeline closing(Entry entry, @Nullable Seat seat) {
        return new Timeline(cuts, seat, entry.isMove() ? entry.n() : lastMove, rerun);
    }
}
