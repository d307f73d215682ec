package muster.battle.rules.reactions;

import java.util.SortedMap;
import java.util.function.UnaryOperator;
import muster.battle.Battle;
import muster.battle.RuleState;
import muster.battle.UnitId;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/**
 * The attack that awaits its answer, and what has become of each unit.
 *
 * @param declared how many attacks there have been
 */
public record ReactionsState(
        @Nullable MeleeAttack attack, int declared, SortedMap<Seat, SortedMap<UnitId, UnitBearing>> bearings)
        implements RuleState {
    /**
     * How a unit stands.
     *
     * @param formation null while it is as the roster gives it
     * @param spentOn the last turn in which it rode to intercept and fell short
     */
    public record UnitBearing(@Nullable UnitFormation formation, UnitMorale morale, int spentOn) {
        static final UnitBearing FRESH = new UnitBearing(null, UnitMorale.STEADY, 0);
    }

    static ReactionsState of(Battle battle) {
        return battle.state(ReactionsState.class);
    }

    static void requireNoAttack(Battle battle) {
        Refusal.unless(
                of(battle).attack() == null, "attack-under-way", "That must wait until the attack has been answered.");
    }

    UnitBearing bearing(Seat side, UnitId unit) {
        return bearings.getOrDefault(side, Frozen.noMap()).getOrDefault(unit, UnitBearing.FRESH);
    }

    static Battle awaiting(Battle battle, @Nullable MeleeAttack attack) {
        return battle.changeState(ReactionsState.class, state -> {
            boolean fresh = attack != null && state.attack() == null;
            return new ReactionsState(attack, state.declared() + (fresh ? 1 : 0), state.bearings());
        });
    }

    static Battle change(Battle battle, Seat side, UnitId unit, UnaryOperator<UnitBearing> change) {
        return battle.changeState(ReactionsState.class, state -> {
            SortedMap<UnitId, UnitBearing> army = Frozen.with(
                    state.bearings().getOrDefault(side, Frozen.noMap()), unit, change.apply(state.bearing(side, unit)));
            return new ReactionsState(state.attack(), state.declared(), Frozen.with(state.bearings(), side, army));
        });
    }
}
