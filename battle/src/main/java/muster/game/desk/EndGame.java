package muster.game.desk;

import java.util.function.Function;
import muster.game.AnyTimeCommand;
import muster.game.DeskCommand;
import muster.game.DeskEvent;
import muster.game.Draft;
import muster.game.News;
import muster.game.Repeatable;
import muster.game.Seat;
import muster.game.UmpireCommand;
import muster.game.form.Doc;
import muster.game.form.Range;

@Doc("Ends the game, whatever state it is in. A battle counts as drawn, and a campaign's open battles are annulled.")
public record EndGame(@Range(min = 1) String reason) implements DeskCommand, AnyTimeCommand, Repeatable {
    @Override
    public String deed(Function<Seat, String> names) {
        return UmpireCommand.because("end the game", reason);
    }

    @Override
    public <P> void decide(Draft<P> draft) {
        draft.emit(new GameCalledOff(reason));
        if (!draft.kind().over(draft.play())) {
            draft.kind().end(draft);
        }
    }

    @Doc("The umpire ended the game.")
    @News(4)
    public record GameCalledOff(String reason) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk;
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return "The game was called off: " + reason;
        }
    }
}
