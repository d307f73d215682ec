package muster.game.desk;

import java.util.function.Function;
import muster.game.Audience;
import muster.game.DeskCommand;
import muster.game.DeskEvent;
import muster.game.Draft;
import muster.game.News;
import muster.game.Seat;
import muster.game.ServerCommand;
import muster.game.form.Doc;

@Doc(
        "Records that the host made a sign-in link for a member who holds a seat, or a key to it. The route for that sends it.")
public record MakeSignIn(Seat seat, String person, boolean byKey) implements DeskCommand, ServerCommand {
    @Override
    public boolean mayComeFrom(Seat sender) {
        return sender.equals(Seat.HOST);
    }

    @Override
    public <P> void decide(Draft<P> draft) {
        // Who has a key to a player's seat is that seat's own secret.
        boolean secret = byKey && draft.desk().seating().isPlayer(seat);
        draft.emit(new SignInMade(seat, person), secret ? Audience.of(seat) : Audience.ALL);
    }

    @Doc("The host made a sign-in link for a member, and so could read his seat's secrets.")
    @News(value = 1, own = 2, of = "seat")
    public record SignInMade(Seat seat, String person) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk;
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return "The host made a sign-in link for " + person + ", and could read the secrets of "
                    + Seating.called(seat, names) + " with it.";
        }
    }
}
