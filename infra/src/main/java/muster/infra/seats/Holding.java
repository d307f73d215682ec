package muster.infra.seats;

import static java.util.Objects.requireNonNullElse;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** A seat of a campaign or lone battle that somebody holds: as its main holder, or by a key. */
public record Holding(String game, Seat seat, Keys.@Nullable SeatKey key) {
    /** From a row of {@code holdings}. */
    public static Holding of(ResultSet row) throws SQLException {
        return new Holding(row.getString("game"), new Seat(row.getString("seat")), Keys.SeatKey.of(row));
    }

    /** Empty for the main holder. */
    public String keyId() {
        return key == null ? "" : key.key();
    }

    /** The one battle that a guest general's key is for. */
    public @Nullable String battle() {
        return key == null ? null : key.battle();
    }

    /** The id of the game that it leads to. */
    public String opens() {
        return requireNonNullElse(battle(), game);
    }

    public boolean readOnly() {
        return key != null && key.readOnly();
    }

    /**
     * Of a member's holdings under one root, the one that he uses at a game. Of several to one seat it is the one that allows most.
     *
     * @param seat the one that he has named
     */
    public static Holding choose(List<Holding> held, String game, @Nullable Seat seat) {
        List<Holding> fitting = held.stream()
                .filter(one ->
                        (one.battle() == null || one.opens().equals(game)) && (seat == null || one.seat.equals(seat)))
                .sorted(Comparator.comparing(Holding::readOnly)
                        .thenComparing(one -> one.battle() != null)
                        .thenComparing(Holding::keyId))
                .toList();
        List<Seat> seats = fitting.stream().map(Holding::seat).distinct().toList();
        if (seats.isEmpty()) {
            throw Refusal.notYours(
                    seat == null
                            ? "You hold no seat in that game."
                            : "You don't hold the seat '" + Words.clip(seat.value(), 60) + "' in that game.");
        }
        if (seats.size() > 1) {
            throw new Refusal(
                    Refusal.Ground.MALFORMED,
                    "seat-needed",
                    "You hold " + Words.list(seats, Seat::value)
                            + " in that game. Say which with the header Muster-Seat.");
        }
        return fitting.get(0);
    }
}
