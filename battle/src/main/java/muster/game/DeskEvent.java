package muster.game;

import java.util.function.Function;
import muster.game.desk.Desk;

/** An event of the desk, which only moves forward: no rewind voids it. */
public interface DeskEvent extends Event {
    Desk apply(Desk desk, int entry);

    String summary(Function<Seat, String> names);
}
