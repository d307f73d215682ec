package muster.battle.operational;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import muster.battle.Battle;
import muster.battle.Checks;
import muster.battle.RuleSystem;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.units.HeldUnits;
import muster.game.Faults;
import muster.game.Seat;
import muster.game.form.Frozen;

/** What the operational systems of one battle agree on. */
public final class MapSystems {
    private MapSystems() {}

    static List<OperationalSystem<?, ?>> systems(Battle battle) {
        List<OperationalSystem<?, ?>> systems = new ArrayList<>();
        for (RuleSystem<?, ?> system : battle.systems()) {
            if (system instanceof OperationalSystem<?, ?> operational) {
                systems.add(operational);
            }
        }
        return systems;
    }

    /** The first system whose settings have a map. */
    static Optional<OperationalSystem<?, ?>> giver(Battle battle) {
        return systems(battle).stream()
                .filter(system -> system.settings(battle).map() != null)
                .findFirst();
    }

    private static Optional<HexMap> findMap(Battle battle) {
        return giver(battle).map(system -> system.settings(battle).map());
    }

    public static HexMap map(Battle battle) {
        return findMap(battle).orElseThrow();
    }

    /** For checks of settings, which can't yet count on it. */
    public static Optional<HexMap> soundMap(Battle battle) {
        return findMap(battle).filter(map -> {
            Faults faults = new Faults();
            map.check(battle, faults);
            return faults.none();
        });
    }

    /** Whether counters come on flag side up. */
    public static boolean hidden(Battle battle) {
        return systems(battle).stream().anyMatch(OperationalSystem::hides);
    }

    /** The side's waiting units, but for those that a system with no map holds. */
    public static List<Unit> muster(Battle battle, Seat side) {
        return HeldUnits.free(battle, battle.side(side), systems(battle).get(0).id());
    }

    /** The units that will start on the map, or behind a leader who does. */
    public static List<Unit> openingLine(Battle battle, Seat side) {
        Set<UnitId> later = new HashSet<>(MapBoard.of(battle, side).held());
        return Frozen.without(muster(battle, side), unit -> later.contains(unit.id()));
    }

    /** In set-up, and past any choice that could still change the order of battle. */
    public static void requireMustered(Battle battle, Seat side) {
        Checks.settingUp(battle, side);
        systems(battle).forEach(system -> Checks.noQuestionFor(battle, side, system.questions(battle)));
    }
}
