package muster.battle.rules.latewards;

import muster.game.Seat;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("A chit in the cup.")
public record WardChit(
        Seat side,

        @Doc("Left out for the chit of a side's units that are in no ward.") @Nullable
        WardId ward,

        WardChitKind kind) {

    @Doc("A `ward` chit gives a go. A `late-ward` chit first brings its ward on, and a `lethargy` chit delays it.")
    public enum WardChitKind {
        WARD,
        LATE_WARD,
        LETHARGY
    }
}
