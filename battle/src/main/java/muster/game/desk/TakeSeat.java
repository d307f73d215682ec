package muster.game.desk;

import java.util.function.Function;
import muster.game.DeskCommand;
import muster.game.DeskEvent;
import muster.game.Draft;
import muster.game.Seat;
import muster.game.ServerCommand;
import muster.game.form.Doc;

@Doc("Records that a member made a seat his own. The routes for members send it.")
public record TakeSeat(String person, boolean invited) implements DeskCommand, ServerCommand {
    /** The spectator's token is shared, and an invitation never gives the umpire's seat. */
    @Override
    public boolean mayComeFrom(Seat sender) {
        return !sender.equals(Seat.SPECTATOR) && !(invited && sender.equals(Seat.UMPIRE));
    }

    @Override
    public <P> void decide(Draft<P> draft) {
        Seat seat = draft.desk().seating().requireSeat(draft.seat());
        draft.emit(new SeatTaken(seat, person, invited));
        if (invited) {
            draft.kind().newPlayer(draft, seat);
        }
    }

    @Doc("A member claimed a seat: with its link, or as a new player who was `invited`.")
    public record SeatTaken(Seat seat, String person, boolean invited) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            Seating seating = invited ? desk.seating().reassigning(seat, entry) : desk.seating();
            return desk.with(seating.withClaim(seat, true));
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return person + " took " + Seating.called(seat, names) + (invited ? ", by invitation." : ".");
        }
    }
}
