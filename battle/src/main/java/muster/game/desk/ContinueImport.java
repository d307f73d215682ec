package muster.game.desk;

import java.util.function.Function;
import muster.game.DeskCommand;
import muster.game.DeskEvent;
import muster.game.Draft;
import muster.game.Kind;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.ServerCommand;
import muster.game.form.Doc;

@Doc(
        "Takes up an imported game, whose new tokens nobody has claimed. An archive holds no open seed, so a running game commits a fresh one.")
public record ContinueImport() implements DeskCommand, ServerCommand {
    /** A finished game with no claimed seat is kept exactly as its archive has it. */
    public static <P> boolean needed(Kind<P> kind, P play, Desk desk) {
        return !kind.over(play) || !desk.seating().claimed().isEmpty();
    }

    @Override
    public <P> void decide(Draft<P> draft) {
        Refusal.unless(
                needed(draft.kind(), draft.play(), draft.desk()), "game-over", "A finished game needs no new seed.");
        if (draft.kind().over(draft.play())) {
            draft.emit(new FinishedGameImported());
            return;
        }
        draft.emit(new GameImported());
        draft.replaceSeed();
        draft.kind().restartDeadline(draft);
    }

    @Doc("The game was imported from an archive, with new tokens. Its open seed stayed behind.")
    @News(0)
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

    @Doc("The game was imported from an archive after its end, so its seats have new tokens to be claimed.")
    @News(0)
    public record FinishedGameImported() implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk.with(desk.seating().unclaimed());
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return "The finished game was imported from an archive, with new tokens.";
        }
    }
}
