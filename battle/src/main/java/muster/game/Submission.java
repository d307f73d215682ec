package muster.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A command, and whose it is.
 *
 * @param by who acted: the seat itself, or the umpire or a bot for it
 * @param dice the faces thrown at the table
 */
public record Submission(
        Seat seat,
        Seat by,
        Command command,
        List<Integer> dice,
        @Nullable Repetition repetition) {
    public Submission(Seat seat, Seat by, Command command, List<Integer> dice) {
        this(seat, by, command, dice, null);
    }

    public Submission in(@Nullable Repetition rerun) {
        return new Submission(seat, by, command, dice, rerun);
    }

    public static Submission byServer(Command command) {
        return new Submission(Seat.SERVER, Seat.SERVER, command, List.of());
    }
}
