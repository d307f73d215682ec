package muster.game.desk;

import muster.game.DeskCommand;
import muster.game.Draft;
import muster.game.Referee;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Doc;

@Doc("Voids your own entry, if it is the last, rolled nothing and showed you nothing new of another seat.")
public record TakeBack() implements DeskCommand {
    @Override
    public <P> void decide(Draft<P> draft) {
        check(draft.desk(), draft.seat());
        String name = Referee.names(draft.kind(), draft.play()).apply(draft.seat());
        draft.emit(new Rewound(draft.n() - 2, name + " took entry " + (draft.n() - 1) + " back."));
    }

    static void check(Desk desk, Seat seat) {
        desk.seating().requirePlayer(seat, "take an entry back");
        desk.halt().requireRunning();
        Refusal.unless(
                seat.equals(desk.timeline().retractable()),
                "cannot-take-back",
                "You can take back only the last entry, if it is your own move, rolled no dice and showed you"
                        + " nothing new. Ask for a rewind instead.");
    }
}
