package muster.game.desk;

import java.util.function.Function;
import muster.game.DeskCommand;
import muster.game.DeskEvent;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.ServerCommand;
import muster.game.form.Doc;

@Doc("Takes up an imported game that is still running. An archive holds no open seed, so this commits a fresh one.")
public record ContinueImport() implements DeskCommand, ServerCommand {
    @Override
    public <P> void decide(Draft<P> draft) {
        Refusal.unless(!draft.kind().over(draft.play()), "game-over", "A finished game needs no new seed.");
        draft.emit(new GameImported());
        draft.replaceSeed();
        draft.kind().restartDeadline(draft);
    }

    @Doc("The game was imported from an archive, with new tokens. Its open seed stayed behind.")
    public record GameImported() implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk.with(desk.seating().unclaimed());
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return "The game was imported from an archive, and goes on with new tokens and new dice.";
        }
    }
}
