package muster.game.desk;

import java.util.function.Function;
import muster.game.DeskEvent;
import muster.game.News;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;

@Doc("The game stands as after entry `to`. The entries since stay in the log, marked `voidedBy`.")
@News(4)
public record Rewound(int to, String reason) implements DeskEvent {
    @Override
    public Desk apply(Desk desk, int entry) {
        return desk.afterPlay()
                .with(new Timeline(Frozen.plus(desk.timeline().cuts(), new Timeline.Cut(to, entry)), null));
    }

    @Override
    public String summary(Function<Seat, String> names) {
        return "The game went back to entry " + to + ": " + reason;
    }
}
