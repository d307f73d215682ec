package muster.game;

/** A command that no client can post: the server makes it. It works while paused. */
public interface ServerCommand extends Command {
    default boolean mayComeFrom(Seat seat) {
        return seat.equals(Seat.SERVER);
    }
}
