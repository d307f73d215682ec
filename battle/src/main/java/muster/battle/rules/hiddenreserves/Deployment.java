package muster.battle.rules.hiddenreserves;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/**
 * One announced deployment.
 *
 * @param march where the units are and where they go; a bluff has none
 * @param sighting the latest that the enemy has spotted
 */
public record Deployment(
        int number,
        Progress progress,
        int chits,
        int lastChitTurn,
        @Nullable March march,
        @Nullable Sighting sighting) {
    public enum Progress {
        UNDER_WAY,
        DEPLOYED,
        EXPOSED
    }

    /** {@code entering} is true once the last chit is down. */
    public record March(
            List<UnitId> units, Zone at, Zone to, SortedMap<UnitId, Placement> placements, boolean entering) {
        March in(Zone area) {
            return new March(units, area, to, placements, false);
        }

        March placing(SortedMap<UnitId, Placement> more) {
            return new March(units, at, to, Frozen.withAll(placements, more), entering);
        }

        March onItsLastChit() {
            return new March(units, at, to, placements, true);
        }
    }

    boolean underWay() {
        return progress == Progress.UNDER_WAY;
    }

    /** Under way, and no bluff. */
    boolean marching() {
        return underWay() && march != null;
    }

    Deployment with(Progress next) {
        return new Deployment(number, next, chits, lastChitTurn, march, sighting);
    }

    Deployment withChits(int next, int turn) {
        return new Deployment(number, progress, next, turn, march, sighting);
    }

    Deployment with(March next) {
        return new Deployment(number, progress, chits, lastChitTurn, next, sighting);
    }

    Deployment changeMarch(UnaryOperator<March> change) {
        return with(change.apply(requireNonNull(march)));
    }

    Deployment with(Sighting next) {
        return new Deployment(number, progress, chits, lastChitTurn, march, next);
    }
}
