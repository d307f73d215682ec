package muster.game;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.List;

/** The seats that an event or roll is addressed to. A full umpire sees it anyway. */
public record Audience(@JsonValue List<Seat> seats) {
    public static final Audience ALL = of(Seat.ALL);

    /** No player at all: the full umpire alone, until the game opens. */
    public static final Audience NOBODY = of();

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Audience {
        seats = List.copyOf(seats);
    }

    public static Audience of(Seat... seats) {
        return new Audience(Arrays.stream(seats).distinct().toList());
    }

    public boolean includes(Seat seat) {
        return seats.contains(Seat.ALL) || seats.contains(seat);
    }
}
