package muster.battle.rules.reliefcolumns;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import muster.battle.Battle;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.units.Casualties;
import muster.game.Draft;
import muster.game.Seat;

/** Half of a force's strength, spread over its units. */
final class HalfLosses {
    private HalfLosses() {}

    /** Each unit loses its own half. The odd figures are paired off, and the stronger units give those. */
    static void lose(Draft<Battle> draft, Seat side, List<UnitId> force) {
        List<Unit> units = draft.play().side(side).units(force);
        List<Unit> odd = units.stream()
                .filter(unit -> unit.strength() % 2 == 1)
                .sorted(Comparator.comparing(Unit::strength).reversed())
                .toList();
        int spare = (odd.size() + (ReliefColumnsSettings.of(draft.play()).roundLossesDown() ? 0 : 1)) / 2;
        Set<UnitId> givers = new HashSet<>(Unit.ids(odd.subList(0, spare)));
        for (Unit unit : units) {
            Casualties.inflict(draft, side, unit.id(), unit.strength() / 2 + (givers.contains(unit.id()) ? 1 : 0));
        }
    }
}
