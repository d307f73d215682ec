package muster.game.desk;

import java.util.function.Function;
import muster.game.DeskCommand;
import muster.game.DeskEvent;
import muster.game.Draft;
import muster.game.News;
import muster.game.Seat;
import muster.game.ServerCommand;
import muster.game.form.Doc;

@Doc("Records that the umpire made a key to another seat. The route for keys sends it.")
public record TakeKey(Seat seat, String name) implements DeskCommand, ServerCommand {
    @Override
    public boolean mayComeFrom(Seat sender) {
        return sender.equals(Seat.UMPIRE);
    }

    @Override
    public <P> void decide(Draft<P> draft) {
        draft.emit(new KeyTaken(draft.desk().seating().requireSeat(seat), name));
    }

    @Doc("The umpire made a key to a seat, and so could read its secrets.")
    @News(value = 1, own = 2, of = "seat")
    public record KeyTaken(Seat seat, String name) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk;
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return seat.equals(Seat.SPECTATOR)
                    ? "The umpire made a spectator's key for " + name + "."
                    : "The umpire made a key to the seat of " + names.apply(seat) + " for " + name
                            + ", and could read its secrets with it.";
        }
    }
}
