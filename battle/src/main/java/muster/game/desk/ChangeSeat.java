package muster.game.desk;

import java.util.function.Function;
import muster.game.DeskCommand;
import muster.game.DeskEvent;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.ServerCommand;
import muster.game.form.Doc;

@Doc("Records that a seat was given a new token. The route for tokens sends it.")
public record ChangeSeat(Seat seat) implements DeskCommand, ServerCommand {
    @Override
    public boolean mayComeFrom(Seat sender) {
        if (sender.equals(seat)) {
            // The spectator's token is shared, so one holder must not shut the others out.
            return !seat.equals(Seat.SPECTATOR);
        }
        return sender.equals(Seat.HOST) || (sender.equals(Seat.UMPIRE) && !seat.equals(Seat.UMPIRE));
    }

    @Override
    public <P> void decide(Draft<P> draft) {
        Seating seating = draft.desk().seating();
        boolean hostMay = seat.equals(Seat.UMPIRE)
                || (seating.umpire() == Umpiring.NONE
                        && (draft.uses(RuleChange.HOST_MENDS_LOST_LINKS)
                                || seating.vacant().contains(seat)));
        if (draft.seat().equals(Seat.HOST) && !hostMay) {
            throw Refusal.notYours(
                    "The host may reassign the umpire's seat. He may reassign the others only in a game with no umpire.");
        }
        seating.requireSeat(seat);
        boolean claimed = draft.seat().equals(seat);
        draft.emit(claimed ? new SeatClaimed(seat) : new SeatReassigned(seat, draft.seat()));
        if (!claimed && draft.desk().seating().isPlayer(seat)) {
            draft.kind().newPlayer(draft, seat);
        }
    }

    @Doc("A seat's holder replaced its token, which shuts the game's creator out.")
    @News(0)
    public record SeatClaimed(Seat seat) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk.with(desk.seating().withClaim(seat, true));
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return "The seat '" + seat + "' was claimed.";
        }
    }

    @Doc("The umpire or the host took a new token for a seat, and so could read its secrets.")
    @News(value = 1, own = 2, of = "seat")
    public record SeatReassigned(Seat seat, Seat by) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk.with(desk.seating().reassigning(seat, entry));
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return names.apply(by) + " reassigned the seat '" + seat
                    + "', and could read its secrets with the new token.";
        }
    }
}
