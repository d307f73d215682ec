package muster.battle.result;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import muster.battle.Battle;
import muster.battle.Side;
import muster.battle.Status;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Frozen;

/** Fits a reported result to the rosters. */
final class LossAllocation {
    private LossAllocation() {}

    /** In a campaign both sides know the armies. Elsewhere a roster is its owner's secret. */
    static boolean knowsRoster(Battle battle, Side side, Sight sight) {
        return sight.knows(side.id()) || battle.ofArmies();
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
        int counted = Unit.totalLost(units)
                + further.values().stream().mapToInt(Integer::intValue).sum();
        requireAtLeast(side, total, counted);
        int rest = total - counted;
        List<Unit> standing = Frozen.without(
                units,
                unit -> unit.strength() == 0 || unit.status() == Status.WITHDRAWN || further.containsKey(unit.id()));
        List<List<Unit>> shares = battle.outcome().allies().haveASay() ? byCountry(side, standing) : List.of(standing);
        List<Integer> due =
                Allies.share(rest, shares.stream().map(Unit::totalStrength).toList());
        for (int i = 0; i < shares.size(); i++) {
            takeFromTheEnd(shares.get(i), due.get(i), further);
            rest -= due.get(i);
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
            requireAtLeast(side, total, Unit.totalLost(side.knownTo(sight)));
        }
    }

    private static void requireAtLeast(Side side, int total, int counted) {
        Refusal.unless(
                total >= counted,
                "losses-too-small",
                side.name() + " has already lost " + counted + ", so its total can't be " + total + ".");
    }

    /** The commander's own first. */
    private static List<List<Unit>> byCountry(Side side, List<Unit> units) {
        Map<Seat, List<Unit>> held = new LinkedHashMap<>(Map.of(side.id(), new ArrayList<>()));
        units.forEach(unit -> held.computeIfAbsent(
                        requireNonNullElse(unit.listed().country(), side.id()), country -> new ArrayList<>())
                .add(unit));
        return List.copyOf(held.values());
    }

    private static void takeFromTheEnd(List<Unit> units, int losses, SortedMap<UnitId, Integer> further) {
        for (int i = units.size() - 1, rest = losses; rest > 0; i--) {
            int taken = Math.min(rest, units.get(i).strength());
            further.put(units.get(i).id(), taken);
            rest -= taken;
        }
    }
}
