package muster.game.desk;

import java.util.function.Function;
import muster.game.DeskCommand;
import muster.game.DeskEvent;
import muster.game.Draft;
import muster.game.News;
import muster.game.Seat;
import muster.game.ServerCommand;
import muster.game.form.Doc;

@Doc("Records that a seat's member left the server. The route for that sends it.")
public record LeaveSeat(String person) implements DeskCommand, ServerCommand {
    @Override
    public boolean mayComeFrom(Seat sender) {
        return !sender.equals(Seat.SPECTATOR);
    }

    @Override
    public <P> void decide(Draft<P> draft) {
        draft.emit(new SeatLeft(draft.desk().seating().requireSeat(draft.seat()), person));
    }

    @Doc("A member left the server, so his seat is vacant.")
    @News(2)
    public record SeatLeft(Seat seat, String person) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk.with(desk.seating().vacating(seat));
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return person + " left, and " + Seating.called(seat, names) + " is vacant.";
        }
    }
}
