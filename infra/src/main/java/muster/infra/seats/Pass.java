package muster.infra.seats;

import muster.game.Seat;
import muster.infra.store.GameRef;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** What a token stands for: one seat in one campaign or lone battle. */
public record Pass(String game, Seat seat, String hash) {
    /** The same token, looking from another seat. Only a full umpire's may. */
    public Pass as(Store store, GameRef<?> game, @Nullable Seat other) {
        if (other == null) {
            return this;
        }
        Visit<?> visit = Visit.of(store, this, game);
        Seat seat = visit.actingAs(other);
        return seat.equals(visit.seat()) ? this : new Pass(this.game, seat, hash);
    }
}
