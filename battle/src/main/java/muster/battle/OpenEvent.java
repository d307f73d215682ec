package muster.battle;

import muster.game.Seat;

/** An event that follows from what both sides knew, such as the clock's moving on. Seeing it tells a seat nothing of another. */
public interface OpenEvent extends BattleEvent {
    @Override
    default boolean informs(Seat seat) {
        return false;
    }
}
