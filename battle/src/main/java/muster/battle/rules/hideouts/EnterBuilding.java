package muster.battle.rules.hideouts;

import java.util.Comparator;
import java.util.List;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Titled;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.units.Arrivals;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

@Doc(
        "The Recovery Team reports a unit inside a building, at any time in the fight. Uncontested, it removes any hideout there.")
public record EnterBuilding(
        BuildingId building,
        UnitId unit,

        @Doc("Whether any enemy contests the building.") @Default("false")
        boolean contested,

        @Doc("A bot's side, when you report for it.") @Nullable
        Seat side)
        implements BattleCommand {

    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Side team = Checks.mindedSide(draft, side);
        check(battle, team.id());
        HideoutsSettings settings = HideoutsSettings.of(battle);
        Building entered = settings.building(building);
        Refusal.unless(
                suspect(battle, team.id(), building),
                "no-hideout-there",
                "You know that no hideout stands at " + entered.title() + ".");
        Unit inside = team.unitOnTable(unit, draft.sight());
        Refusal.unless(
                free(battle, inside),
                "one-building-a-turn",
                inside.name() + " has already cleared a building in this turn.");
        Arrivals.show(draft, team.id(), List.of(unit));
        draft.emit(new BuildingEntered(team.id(), building, unit, contested));
        if (!contested) {
            HideoutMap map = HideoutMap.of(battle);
            draft.emit(
                    map.named().contains(building)
                            ? new HideoutRemoved(settings.insurgent(), building, map.left() - 1)
                            : new NoHideoutFound(settings.insurgent(), building));
        }
    }

    private static void check(Battle battle, Seat side) {
        Seat team = battle.enemyOf(HideoutsSettings.of(battle).insurgent()).id();
        Checks.onlyThe("Recovery Team", team, battle, side, "clears buildings");
        Checks.fighting(battle);
        Refusal.unless(HideoutMap.of(battle).left() > 0, "no-hideouts-left", "Every hideout has been removed.");
    }

    private static boolean suspect(Battle battle, Seat team, BuildingId building) {
        HideoutMap.BuildingState known = HideoutMap.stateOf(battle, building, Sight.of(team));
        return known == HideoutMap.BuildingState.HIDEOUT || known == HideoutMap.BuildingState.UNKNOWN;
    }

    private static boolean free(Battle battle, Unit unit) {
        return !HideoutsSettings.of(battle).oneBuildingATurn()
                || HideoutMap.of(battle).clearedOn().getOrDefault(unit.id(), 0) < battle.turn();
    }

    /** The example goes for a known hideout before a guess. */
    static void offer(Battle battle, Side team, Offers offers) {
        if (!Refusal.passes(() -> check(battle, team.id()))) {
            return;
        }
        List<Unit> units = team.onTable(offers.sight()).stream()
                .filter(unit -> free(battle, unit))
                .toList();
        List<Building> suspects = HideoutsSettings.of(battle).buildings().stream()
                .filter(building -> suspect(battle, team.id(), building.id()))
                .toList();
        suspects.stream()
                .min(Comparator.comparing(
                        building -> !HideoutMap.of(battle).shown().containsKey(building.id())))
                .filter(building -> !units.isEmpty())
                .map(building -> Form.of(
                                new EnterBuilding(building.id(), units.get(0).id(), false, team.id()))
                        .oneOf("building", Titled.choices(suspects))
                        .oneOf("unit", Unit.choices(units)))
                .ifPresent(form -> offers.add("Enter a building", form));
    }

    private static String title(Battle battle, BuildingId building) {
        return HideoutsSettings.of(battle).building(building).title();
    }

    @Doc("A unit of the Recovery Team is inside a building. While it is contested, nothing is found or removed.")
    @News(2)
    public record BuildingEntered(Seat side, BuildingId building, UnitId unit, boolean contested) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return contested
                    ? battle
                    : battle.changeState(
                            HideoutMap.class,
                            old -> new HideoutMap(
                                    old.count(),
                                    old.named(),
                                    old.shown(),
                                    Frozen.with(old.clearedOn(), unit, battle.turn()),
                                    old.ranOut()));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side, unit) + " entered " + title(battle, building)
                    + (contested ? ", which is contested." : ".");
        }
    }

    @Doc("A hideout of `side` is gone, and it has `left`.")
    @News(2)
    public record HideoutRemoved(Seat side, BuildingId building, int left) implements SideEvent, Revelation {
        @Override
        public Battle apply(Battle battle) {
            return HideoutMap.show(battle, building, HideoutMap.BuildingState.REMOVED);
        }

        @Override
        public String summary(Battle battle) {
            return "The hideout at " + title(battle, building) + " was removed, leaving " + (left == 0 ? "none" : left)
                    + ".";
        }
    }

    @Doc("A building turned out not to be a hideout of `side`.")
    @News(2)
    public record NoHideoutFound(Seat side, BuildingId building) implements SideEvent, Revelation {
        @Override
        public Battle apply(Battle battle) {
            return HideoutMap.show(battle, building, HideoutMap.BuildingState.CLEAR);
        }

        @Override
        public String summary(Battle battle) {
            return "No hideout was found at " + title(battle, building) + ".";
        }
    }
}
