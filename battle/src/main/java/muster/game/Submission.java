package muster.game;

import java.util.List;

/**
 * A command, and whose it is.
 *
 * @param by who acted: the seat itself, or the umpire or a bot for it
 * @param dice the faces thrown at the table
 */
public record Submission(Seat seat, Seat by, Command command, List<Integer> dice) {
    public static Submission byServer(Command command) {
        return new Submission(Seat.SERVER, Seat.SERVER, command, List.of());
    }
}
