package muster.battle.rules.hideouts;

import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import muster.battle.Battle;
import muster.battle.RuleState;
import muster.battle.UnitId;
import muster.battle.units.HeldUnits;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Frozen;

/**
 * The hideouts, and what play has shown of them.
 *
 * @param count how many were rolled, or 0 before the roll
 * @param named the insurgent's choice, which may be secret
 * @param shown what both sides have learnt of each building in the fight
 * @param clearedOn the last turn on which each of the Recovery Team's units cleared a building
 * @param ranOut whether the reserve is known to be used up
 */
public record HideoutMap(
        int count,
        List<BuildingId> named,
        SortedMap<BuildingId, BuildingState> shown,
        SortedMap<UnitId, Integer> clearedOn,
        boolean ranOut)
        implements RuleState {

    @Doc("What a seat knows of a building. A `clear` one was never a hideout, and a `removed` one was.")
    public enum BuildingState {
        UNKNOWN,
        CLEAR,
        HIDEOUT,
        REMOVED
    }

    static HideoutMap of(Battle battle) {
        return battle.state(HideoutMap.class);
    }

    List<BuildingId> standing() {
        return Frozen.without(named, id -> shown.get(id) == BuildingState.REMOVED);
    }

    /** The roll and each removal are public, so this is too. */
    int left() {
        return count - Collections.frequency(shown.values(), BuildingState.REMOVED);
    }

    static BuildingState stateOf(Battle battle, BuildingId id, Sight sight) {
        HideoutMap map = of(battle);
        boolean told =
                !map.named.isEmpty() && sight.sees(HideoutsSettings.of(battle).audience());
        return map.shown.getOrDefault(
                id,
                !told ? BuildingState.UNKNOWN : map.named.contains(id) ? BuildingState.HIDEOUT : BuildingState.CLEAR);
    }

    static List<UnitId> reserve(Battle battle) {
        HideoutsSettings settings = HideoutsSettings.of(battle);
        return HeldUnits.waiting(battle, settings.insurgent(), settings.reserve(), Hideouts.ID);
    }

    static Battle show(Battle battle, BuildingId id, BuildingState state) {
        return battle.changeState(
                HideoutMap.class,
                old -> new HideoutMap(
                        old.count, old.named, Frozen.with(old.shown, id, state), old.clearedOn, old.ranOut));
    }
}
