package muster.game.desk;

import muster.game.Audience;
import muster.game.DeskCommand;
import muster.game.Draft;
import muster.game.Narration;
import muster.game.News;
import muster.game.Referee;
import muster.game.Seat;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;

@Doc("Writes a remark into the log. Any seat may.")
public record Note(
        @Range(min = 1) String text,

        @Doc("Keeps it from the other players until the game opens.") @Default("false")
        boolean secret)
        implements DeskCommand {
    @Override
    public <P> void decide(Draft<P> draft) {
        Seat seat = draft.seat();
        String name = Referee.names(draft.kind(), draft.play()).apply(seat);
        draft.emit(new NoteWritten(seat, name, text, secret), secret ? Audience.of(seat) : Audience.ALL);
    }

    @Doc("A seat made a remark.")
    @News(value = 2, own = 0, of = "seat")
    public record NoteWritten(Seat seat, String name, String text, boolean secret) implements Narration<Object> {

        @Override
        public String summary(Object play) {
            return name + (secret ? " noted in secret: " : " noted: ") + text;
        }

        @Override
        public boolean movesPlayOn() {
            return secret && !seat.equals(Seat.SPECTATOR);
        }

        @Override
        public boolean informs(Seat reader) {
            return !reader.equals(seat);
        }
    }
}
