package muster.game;

import org.jspecify.annotations.Nullable;

/**
 * One seat's eyes.
 *
 * @param all whether they see every secret, as a full umpire's do
 * @param borrower who is really looking, when a seat reads an opened part of the game as another
 */
public record Sight(Seat seat, boolean all, @Nullable Sight borrower) {
    public static Sight of(Seat seat) {
        return new Sight(seat, false, null);
    }

    public boolean sees(Audience audience) {
        return all || audience.includes(seat);
    }

    /** Whether these eyes see that side's secrets. */
    public boolean knows(Seat side) {
        return all || seat.equals(side);
    }

    /** Sealed text doesn't open with the game, so borrowed eyes are not enough. */
    public boolean unseals(Audience audience) {
        return sees(audience) && (borrower == null || borrower.sees(audience));
    }

    public Sight seeingAll() {
        return new Sight(seat, true, borrower);
    }

    public Sight lentTo(Sight reader) {
        return new Sight(seat, all, reader);
    }
}
