package muster.battle.rules.solocommands;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/**
 * What a solo general keeps in mind. A unit on the table that isn't in the Reserve belongs to the zone where it stands.
 *
 * @param awake whether the Reserve acts as a command of its own
 * @param suffered the zones that have taken a loss since his last command phase
 * @param reviewedTurn the turn of that phase
 */
public record SoloArmy(
        @Nullable SoloRole role,
        List<UnitId> reserve,
        boolean awake,
        List<UnitId> reinforcements,
        List<Zone> suffered,
        int reviewedTurn,
        List<SoloOrder> orders) {
    static final SoloArmy UNDEALT = new SoloArmy(null, List.of(), false, List.of(), List.of(), 0, List.of());

    boolean defends() {
        return role == SoloRole.DEFENDER;
    }

    SoloArmy as(SoloRole next) {
        return new SoloArmy(next, reserve, awake, reinforcements, suffered, reviewedTurn, orders);
    }

    /** The units leave whichever command they were in, and join this one. */
    SoloArmy placing(List<UnitId> units, SoloCommand command) {
        Set<UnitId> placed = new HashSet<>(units);
        BiFunction<List<UnitId>, SoloCommand, List<UnitId>> members =
                (held, of) -> Frozen.concat(Frozen.without(held, placed::contains), of == command ? units : List.of());
        return new SoloArmy(
                role,
                members.apply(reserve, SoloCommand.RESERVE),
                awake,
                members.apply(reinforcements, SoloCommand.REINFORCEMENTS),
                suffered,
                reviewedTurn,
                orders);
    }

    SoloArmy woken() {
        return new SoloArmy(role, reserve, true, reinforcements, suffered, reviewedTurn, orders);
    }

    SoloArmy sufferingIn(Zone zone) {
        return new SoloArmy(role, reserve, awake, reinforcements, Frozen.plus(suffered, zone), reviewedTurn, orders);
    }

    SoloArmy reviewedOn(int turn) {
        return new SoloArmy(role, reserve, awake, reinforcements, List.of(), turn, List.of());
    }

    SoloArmy withOrders(List<SoloOrder> next) {
        return new SoloArmy(role, reserve, awake, reinforcements, suffered, reviewedTurn, next);
    }
}
