package muster.game;

import org.jspecify.annotations.Nullable;

/**
 * One seat's eyes.
 *
 * @param all whether they see every secret, as a full umpire's do
 * @param borrower who is really looking, when a seat reads an opened part of the game as another
 * @param side the side whose sight an ally shares, but for sealed text
 */
public record Sight(
        Seat seat,
        boolean all,
        @Nullable Sight borrower,
        @Nullable Seat side) {
    public Sight(Seat seat, boolean all, @Nullable Sight borrower) {
        this(seat, all, borrower, null);
    }

    public static Sight of(Seat seat) {
        return new Sight(seat, false, null);
    }

    public boolean sees(Audience audience) {
        return hears(audience) || (side != null && audience.includes(side));
    }

    private boolean hears(Audience audience) {
        return all || audience.includes(seat);
    }

    /** Whether these eyes see that side's secrets. */
    public boolean knows(Seat owner) {
        return all || seat.equals(owner) || owner.equals(side);
    }

    /** Sealed text doesn't open with the game, so borrowed eyes are not enough. */
    public boolean unseals(Audience audience) {
        return hears(audience) && (borrower == null || borrower.hears(audience));
    }

    public Sight seeingAll() {
        return new Sight(seat, true, borrower, side);
    }

    public Sight lentTo(Sight reader) {
        return new Sight(seat, all, reader, side);
    }
}
