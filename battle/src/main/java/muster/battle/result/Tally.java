package muster.battle.result;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import muster.battle.Battle;
import muster.battle.Side;
import muster.battle.Status;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.game.Refusal;
import muster.game.Sight;

/** Fits a reported result to the rosters. */
final class Tally {
    private Tally() {}

    /** In a campaign both sides know the armies. Elsewhere a roster is its owner's secret. */
    static boolean knowsRoster(Battle battle, Side side, Sight sight) {
        return sight.knows(side.id()) || battle.terms().origin() != null;
    }

    /**
     * What each unit has still to lose. The named units go first, and the rest of a total comes off the end of the
     * roster. Only the units that those eyes know are counted, so that a refusal tells them nothing.
     */
    static SortedMap<UnitId, Integer> fit(Battle battle, Side side, Report report, Sight eyes) {
        Sight sight = knowsRoster(battle, side, eyes) ? eyes.seeingAll() : eyes;
        List<Unit> units = side.knownTo(sight);
        SortedMap<UnitId, Integer> further = new TreeMap<>();
        for (UnitId id : report.destroyed().getOrDefault(side.id(), List.of())) {
            Unit unit = side.unit(id, sight);
            Refusal.unless(
                    unit.status() != Status.WITHDRAWN,
                    "unit-withdrawn",
                    unit.name() + " had left the battle, and can't be lost in it.");
            if (unit.strength() > 0) {
                further.put(id, unit.strength());
            }
        }
        Integer total = report.losses().get(side.id());
        if (total == null) {
            return further;
        }
        int counted = lost(units)
                + further.values().stream().mapToInt(Integer::intValue).sum();
        requireAtLeast(side, total, counted);
        int rest = total - counted;
        for (int i = units.size() - 1; i >= 0 && rest > 0; i--) {
            Unit unit = units.get(i);
            if (unit.strength() > 0 && unit.status() != Status.WITHDRAWN && !further.containsKey(unit.id())) {
                int taken = Math.min(rest, unit.strength());
                further.put(unit.id(), taken);
                rest -= taken;
            }
        }
        String scope = sight.knows(side.id()) ? "" : " among the units that you have seen";
        Refusal.unless(
                rest == 0,
                "losses-too-great",
                side.name() + " can lose " + (total - rest) + " at most" + scope + ", not " + total + ".");
        return further;
    }

    /** All that can be said of a hidden roster before its owner has answered. */
    static void checkVisible(Side side, Report report, Sight sight) {
        Integer total = report.losses().get(side.id());
        if (total != null) {
            requireAtLeast(side, total, lost(side.knownTo(sight)));
        }
    }

    static int lost(List<Unit> units) {
        return units.stream().mapToInt(Unit::lost).sum();
    }

    private static void requireAtLeast(Side side, int total, int counted) {
        Refusal.unless(
                total >= counted,
                "losses-too-small",
                side.name() + " has already lost " + counted + ", so its total can't be " + total + ".");
    }
}
