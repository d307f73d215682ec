package muster.battle.rules.hideouts;

import java.util.List;
import muster.battle.Battle;
import muster.battle.RuleView;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("What one seat knows of the hideouts.")
public record HideoutsView(
        Seat insurgent,
        boolean secret,

        @Doc("How many hideouts were rolled. Left out before the roll.") @Nullable
        Integer hideouts,

        @Doc("How many of them haven't been removed.") int standing,
        List<BuildingView> buildings,
        @Doc("Whether the reserve is known to be used up.") boolean usedUp,

        @Doc("The troops still in hiding, in order. For those who know the insurgent's secrets.") @Nullable
        List<UnitId> reserve)
        implements RuleView {

    @Doc("A building, and what this seat knows of it.")
    public record BuildingView(
            BuildingId id,
            String name,
            @Doc("As the insurgent faces.") Zone zone,
            HideoutMap.BuildingState state) {}

    static HideoutsView of(Battle battle, Sight sight) {
        HideoutsSettings settings = HideoutsSettings.of(battle);
        HideoutMap map = HideoutMap.of(battle);
        return new HideoutsView(
                settings.insurgent(),
                settings.secret(),
                map.count() == 0 ? null : map.count(),
                map.left(),
                settings.buildings().stream()
                        .map(building -> new BuildingView(
                                building.id(),
                                building.title(),
                                building.zone(),
                                HideoutMap.stateOf(battle, building.id(), sight)))
                        .toList(),
                Emerging.knownToBeUsedUp(battle),
                sight.knows(settings.insurgent()) ? HideoutMap.reserve(battle) : null);
    }
}
