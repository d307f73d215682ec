package muster.battle.rules.figurerecycling;

import java.util.List;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import muster.battle.Battle;
import muster.battle.RuleState;
import muster.battle.UnitId;
import muster.battle.units.Arrivals;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Frozen;

/** A pile for each side that recycles. */
public record FigurePiles(SortedMap<Seat, FigurePile> bySide) implements RuleState {
    static boolean recycles(Battle battle, Seat side) {
        return battle.state(FigurePiles.class).bySide.containsKey(side);
    }

    static void requireRecycles(Battle battle, Seat side) {
        Refusal.unless(
                recycles(battle, side),
                "no-recycling",
                "The figures of " + battle.nameOf(side) + " are not recycled in this battle.");
    }

    static FigurePile of(Battle battle, Seat side) {
        return battle.state(FigurePiles.class).bySide.getOrDefault(side, FigurePile.EMPTY);
    }

    static List<UnitId> ready(Battle battle, Seat side) {
        return Arrivals.waiting(battle, side, of(battle, side).ready());
    }

    /** A side that doesn't recycle has no pile to change. */
    static Battle change(Battle battle, Seat side, UnaryOperator<FigurePile> change) {
        FigurePile next = change.apply(of(battle, side));
        return recycles(battle, side)
                ? battle.changeState(FigurePiles.class, all -> new FigurePiles(Frozen.with(all.bySide, side, next)))
                : battle;
    }
}
