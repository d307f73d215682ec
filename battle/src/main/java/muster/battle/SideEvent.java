package muster.battle;

import muster.game.Seat;

/** An event about one side, which tells that side nothing of its enemy. */
public interface SideEvent extends BattleEvent {
    Seat side();

    @Override
    default boolean informs(Seat seat) {
        return !seat.equals(side());
    }
}
