package muster.battle.units;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import muster.battle.Battle;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.UnitSetup;
import muster.battle.Zone;
import muster.game.Draft;
import muster.game.News;
import muster.game.Revelation;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** The one way by which rule systems create units, bring them on and make them known. */
public final class Arrivals {
    private Arrivals() {}

    /** Brings on those of the units that still wait. With no zone, each goes to its own. */
    public static void bringOn(Draft<Battle> draft, Seat side, List<UnitId> units, String where, @Nullable Zone zone) {
        List<UnitId> coming = waiting(draft.play(), side, units);
        if (!coming.isEmpty()) {
            draft.emit(new UnitsArrived(side, coming, where, zone));
        }
    }

    /** Those that are free to come on. Since a system took hold of a unit, an amendment may have moved it, and another system sent it away. */
    public static List<UnitId> waiting(Battle battle, Seat side, List<UnitId> units) {
        Side army = battle.side(side);
        Set<UnitId> away = new HashSet<>();
        if (battle.uses(RuleChange.UNITS_SENT_AWAY_STAY_AWAY)) {
            battle.systems().forEach(system -> away.addAll(system.sentAway(battle, army)));
        }
        return units.stream()
                .filter(unit -> !away.contains(unit)
                        && army.find(unit).filter(Unit::waiting).isPresent())
                .toList();
    }

    /** Adds units to a roster, off the table and in secret. */
    public static void raise(Draft<Battle> draft, Seat side, List<UnitSetup> units) {
        draft.confide(side, new UnitsRaised(side, units));
    }

    /** An id that no unit of the side has: the stem, with the lowest number that is free. */
    public static UnitId freshId(Side side, String stem) {
        return Stream.iterate(1, number -> number + 1)
                .map(number -> new UnitId(stem + "-" + number))
                .filter(id -> side.find(id).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    /** Lets the enemy know of those of the units that he doesn't, wherever they are. */
    public static void show(Draft<Battle> draft, Seat side, List<UnitId> units) {
        Side army = draft.play().side(side);
        List<UnitId> unseen =
                units.stream().filter(unit -> !army.unit(unit).seen()).toList();
        if (!unseen.isEmpty()) {
            draft.emit(new UnitsShown(side, unseen));
        }
    }

    @Doc("Reinforcements came onto the table.")
    @News(3)
    public record UnitsArrived(
            Seat side,
            List<UnitId> units,
            String where,
            @Nullable Zone zone) implements SideEvent, Revelation {
        @Override
        public Battle apply(Battle battle) {
            return battle.changeUnits(side, units, unit -> (zone == null ? unit : unit.in(zone)).deployed());
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " brought on " + battle.side(side).names(units) + " (" + where + ").";
        }
    }

    @Doc("New units joined a roster, off the table. Secret.")
    @News(0)
    public record UnitsRaised(Seat side, List<UnitSetup> units) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return battle.changeSide(
                    side,
                    army -> army.withUnits(Frozen.concat(
                            army.units(), units.stream().map(Unit::offTable).toList())));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " raised " + Words.count(units.size(), "unit") + ".";
        }
    }

    @Doc("Units became known to the enemy.")
    @News(0)
    public record UnitsShown(Seat side, List<UnitId> units) implements SideEvent, Revelation {
        @Override
        public Battle apply(Battle battle) {
            return battle.changeUnits(side, units, Unit::shown);
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " made known " + battle.side(side).names(units) + ".";
        }
    }
}
