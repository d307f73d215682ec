package muster.campaign.state.battles;

import muster.game.Seat;
import org.jspecify.annotations.Nullable;

public enum Fortune {
    WON,
    LOST,
    DREW;

    public static Fortune of(Seat side, @Nullable Seat winner) {
        return winner == null ? DREW : winner.equals(side) ? WON : LOST;
    }
}
