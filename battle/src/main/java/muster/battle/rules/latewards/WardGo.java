package muster.battle.rules.latewards;

import static java.util.Objects.requireNonNull;

import java.util.function.UnaryOperator;
import muster.battle.Battle;
import muster.battle.Checks;
import muster.battle.Phase;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("The go that the last chit gave.")
public record WardGo(
        Seat side,

        @Doc("Left out for a side's units that are in no ward.") @Nullable
        WardId ward,

        @Doc("Whether the ward is marching onto the field, under its limits.")
        boolean arriving,

        @Doc("Whether its march has been reported.") boolean marched,
        @Doc("Whether its attack has been reported.") boolean attacked) {

    /** The go of a ward of that side, which must be in that phase. */
    static WardGo in(Battle battle, Seat side, Phase phase, String deed) {
        Checks.inPhase(battle, side, phase, deed);
        WardGo go = Cup.of(battle).go();
        if (go == null) {
            throw Refusal.of("no-ward-acting", "No chit gave this go, so no ward acts in it.");
        }
        return go;
    }

    static Battle change(Battle battle, UnaryOperator<WardGo> change) {
        return battle.changeState(
                Cup.class,
                cup -> new Cup(cup.chits(), cup.drawn(), change.apply(requireNonNull(cup.go())), cup.late()));
    }
}
