package muster.battle.units;

import muster.battle.Battle;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Status;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.result.ReportResult.ResultWithdrawn;
import muster.game.Draft;
import muster.game.News;
import muster.game.Seat;
import muster.game.form.Doc;

/** The one way by which units lose strength or leave the table. Each event goes to those who know of the unit. */
public final class Casualties {
    private Casualties() {}

    /** Takes up to {@code amount} off a unit, and gives how much that was. */
    public static int inflict(Draft<Battle> draft, Seat side, UnitId id, int amount) {
        Side army = draft.play().side(side);
        Unit unit = army.unit(id);
        int taken = Math.min(amount, unit.strength());
        if (taken > 0) {
            draft.emit(new LossTaken(side, id, taken, unit.strength() - taken), army.audienceOf(unit));
            if (taken == unit.strength()) {
                draft.emit(new UnitDestroyed(side, id), army.audienceOf(unit));
            }
            // The reporter's totals may no longer hold. Not for a secret loss, which this would give away.
            if (draft.play().report() != null && unit.seen()) {
                draft.emit(new ResultWithdrawn());
            }
        }
        return taken;
    }

    public static void destroy(Draft<Battle> draft, Seat side, UnitId id) {
        inflict(draft, side, id, Integer.MAX_VALUE);
    }

    /** Takes a unit away unharmed: {@code WITHDRAWN} for good, or {@code OFF_TABLE} to come back. */
    public static void withdraw(Draft<Battle> draft, Seat side, UnitId id, Status status) {
        Side army = draft.play().side(side);
        Unit unit = army.unit(id);
        if (unit.status() != Status.DESTROYED && unit.status() != status) {
            draft.emit(new UnitWithdrawn(side, id, status), army.audienceOf(unit));
        }
    }

    /** Changes a unit's strength with no loss, as when a counter is turned over. */
    public static void setStrength(Draft<Battle> draft, Seat side, UnitId id, int strength) {
        Side army = draft.play().side(side);
        draft.emit(new StrengthChanged(side, id, strength), army.audienceOf(army.unit(id)));
    }

    /** In set-up no figure is on the table yet. */
    private static int weightOfChange(Battle battle) {
        return battle.inSetup() ? 1 : 2;
    }

    @Doc("A unit lost strength, and has `left`.")
    public record LossTaken(Seat side, UnitId unit, int amount, int left) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return battle.changeUnit(side, unit, held -> held.losing(amount));
        }

        /** {@link UnitDestroyed} tells the last loss. */
        @Override
        public int weight(Seat seat) {
            return left == 0 ? 0 : 2;
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side, unit) + " lost " + amount + ", leaving " + left + ".";
        }
    }

    @Doc("A unit has no strength left.")
    @News(2)
    public record UnitDestroyed(Seat side, UnitId unit) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return battle.changeUnit(side, unit, held -> held.with(Status.DESTROYED));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side, unit) + " was destroyed.";
        }
    }

    @Doc("A unit left unharmed: for good if it is now `withdrawn`.")
    public record UnitWithdrawn(Seat side, UnitId unit, Status status) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return battle.changeUnit(side, unit, held -> held.with(status));
        }

        @Override
        public int weight(Battle battle, Seat seat) {
            return weightOfChange(battle);
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side, unit) + " left the " + (status == Status.WITHDRAWN ? "battle." : "table.");
        }
    }

    @Doc("A unit's strength changed with no loss.")
    public record StrengthChanged(Seat side, UnitId unit, int strength) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return battle.changeUnit(side, unit, held -> held.withStrength(strength));
        }

        @Override
        public int weight(Battle battle, Seat seat) {
            return weightOfChange(battle);
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side, unit) + " now has a strength of " + strength + ".";
        }
    }
}
