package muster.battle.rules.dispatches;

import java.util.SortedMap;
import java.util.function.UnaryOperator;
import muster.battle.Battle;
import muster.battle.RuleState;
import muster.game.Seat;
import muster.game.form.Frozen;

/** Both sides' letters. A side with no commander has only its word on whether it is retiring. */
public record Postbags(SortedMap<Seat, Postbag> bySide) implements RuleState {
    static Postbag of(Battle battle, Seat side) {
        return battle.state(Postbags.class).bySide.getOrDefault(side, Postbag.EMPTY);
    }

    static Battle change(Battle battle, Seat side, UnaryOperator<Postbag> change) {
        Postbag next = change.apply(of(battle, side));
        return battle.changeState(Postbags.class, all -> new Postbags(Frozen.with(all.bySide, side, next)));
    }
}
