package muster.battle.rules.hiddenreserves;

import static java.util.Objects.requireNonNull;

import java.util.SortedMap;
import java.util.function.UnaryOperator;
import muster.battle.Battle;
import muster.battle.RuleState;
import muster.game.Seat;
import muster.game.form.Frozen;

/** Both sides' reserves. */
public record Reserves(SortedMap<Seat, Reserve> bySide) implements RuleState {
    static Reserve of(Battle battle, Seat side) {
        return requireNonNull(battle.state(Reserves.class).bySide.get(side));
    }

    static Battle change(Battle battle, Seat side, UnaryOperator<Reserve> change) {
        Reserve next = change.apply(of(battle, side));
        return battle.changeState(Reserves.class, all -> new Reserves(Frozen.with(all.bySide, side, next)));
    }

    static Battle change(Battle battle, Seat side, int number, UnaryOperator<Deployment> change) {
        return change(
                battle,
                side,
                reserve -> reserve.with(Frozen.change(reserve.deployments(), held -> held.number() == number, change)));
    }
}
