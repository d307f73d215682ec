package muster.game.desk;

import muster.game.DeskCommand;
import muster.game.Draft;
import muster.game.Seat;
import muster.game.ServerCommand;
import muster.game.form.Doc;

@Doc("The host restored a deleted game, so its deadline starts afresh. The route for that sends it.")
public record RestartDeadline() implements DeskCommand, ServerCommand {
    @Override
    public boolean mayComeFrom(Seat sender) {
        return sender.equals(Seat.HOST);
    }

    @Override
    public <P> void decide(Draft<P> draft) {
        draft.kind().restartDeadline(draft);
    }
}
