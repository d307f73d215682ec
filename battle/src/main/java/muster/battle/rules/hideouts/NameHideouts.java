package muster.battle.rules.hideouts;

import java.util.List;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Lots;
import muster.battle.Offers;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Titled;
import muster.game.Action;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.SecretChoice;
import muster.game.Subject;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc("In set-up, the insurgent names as many buildings as it rolled. It replaces any earlier choice.")
public record NameHideouts(
        @Doc("Drawn by lot, if left out.") @Range(max = 200) @Nullable
        List<BuildingId> buildings) implements BattleCommand, SecretChoice {

    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Seat side = Checks.ownSide(draft).id();
        check(battle, side);
        HideoutsSettings settings = HideoutsSettings.of(battle);
        int count = HideoutMap.of(battle).count();
        if (buildings != null) {
            Checks.distinct(buildings);
            buildings.forEach(settings::building);
            Refusal.unless(
                    buildings.size() == count,
                    "wrong-number-of-hideouts",
                    "You rolled " + Words.count(count, "hideout") + ", so name " + count + ", not " + buildings.size()
                            + ".");
        }
        draft.emit(
                new HideoutsNamed(side, buildings == null ? byLot(draft, settings, count) : buildings),
                settings.audience());
    }

    private static List<BuildingId> byLot(Draft<Battle> draft, HideoutsSettings settings, int count) {
        List<BuildingId> all = settings.buildings().stream().map(Building::id).toList();
        return Lots.several(draft, "hideout", all, count, settings.audience(), Subject.of(settings.insurgent()));
    }

    private static void check(Battle battle, Seat side) {
        HideoutsSettings.of(battle).requireInsurgent(battle, side);
        Checks.settingUp(battle, side);
        Refusal.unless(
                HideoutMap.of(battle).count() > 0,
                "roll-first",
                "Roll for the number of hideouts first, with 'roll-hideouts'.");
    }

    /** Enlisting clears the choice, but not the roll. */
    static void clear(Draft<Battle> draft, Seat side) {
        HideoutsSettings settings = HideoutsSettings.of(draft.play());
        if (side.equals(settings.insurgent())
                && !HideoutMap.of(draft.play()).named().isEmpty()) {
            draft.emit(new HideoutsNamed(side, List.of()), settings.audience());
        }
    }

    /** A bot draws lots, or its opponent could tell its hideouts from the list of buildings. */
    static Action action(Battle battle) {
        HideoutsSettings settings = HideoutsSettings.of(battle);
        int count = HideoutMap.of(battle).count();
        List<BuildingId> example = battle.side(settings.insurgent()).bot()
                ? null
                : settings.buildings().stream().limit(count).map(Building::id).toList();
        return Action.of(
                "Name the hideouts",
                Form.of(new NameHideouts(example))
                        .oneOf("buildings/*", Titled.choices(settings.buildings()))
                        .between("buildings", count, count));
    }

    static void offerAgain(Battle battle, Side side, Offers offers) {
        if (Refusal.passes(() -> check(battle, side.id()))
                && !HideoutMap.of(battle).named().isEmpty()) {
            offers.add(action(battle));
        }
    }

    @Doc("The insurgent named its hideouts, or with none cleared its choice. Secret under the setting `secret`.")
    public record HideoutsNamed(Seat side, List<BuildingId> buildings) implements SideEvent, Revelation {
        @Override
        public Battle apply(Battle battle) {
            return battle.changeState(
                    HideoutMap.class,
                    old -> new HideoutMap(old.count(), buildings, old.shown(), old.clearedOn(), old.ranOut()));
        }

        @Override
        public String summary(Battle battle) {
            List<String> names = buildings.stream()
                    .map(HideoutsSettings.of(battle)::building)
                    .map(Building::title)
                    .toList();
            return battle.nameOf(side)
                    + (names.isEmpty()
                            ? " must name its hideouts again."
                            : " named its hideouts: " + Words.list(names) + ".");
        }
    }
}
