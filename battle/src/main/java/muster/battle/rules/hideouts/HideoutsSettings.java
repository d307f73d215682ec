package muster.battle.rules.hideouts;

import java.util.List;
import muster.battle.Battle;
import muster.battle.Checks;
import muster.battle.RuleSettings;
import muster.battle.Titled;
import muster.battle.UnitId;
import muster.game.Audience;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;

@Doc("The settings of `hideouts`.")
public record HideoutsSettings(
        @Doc("The side with the hideouts. The other is the Recovery Team.")
        Seat insurgent,

        @Range(max = 200) List<Building> buildings,

        @Doc("The insurgent's units that wait in hiding, in the order that they appear. Each is one troop.")
        @Range(min = 1, max = 1_000)
        List<UnitId> reserve,

        @Doc("Keeps each hideout from the enemy until troops come out of it, or he finds it.") @Default("false")
        boolean secret,

        @Doc("There are this many hideouts, plus a D3.") @Default("2") @Range(max = 100)
        int baseHideouts,

        @Doc("A batch is this many troops, plus a D3.") @Default("1") @Range(max = 100)
        int baseTroops,

        @Doc("The first turn on which troops appear.") @Default("2") @Range(min = 1, max = 1_000)
        int firstTurn,

        @Doc("House rule: whether a unit can clear only one building in a turn.") @Default("true")
        boolean oneBuildingATurn)
        implements RuleSettings {

    static HideoutsSettings of(Battle battle) {
        return battle.settings(HideoutsSettings.class);
    }

    Building building(BuildingId id) {
        return Titled.find(buildings, id)
                .orElseThrow(() -> Refusal.of("no-such-building", "This table has no building '" + id + "'."));
    }

    /** Who may know which buildings are hideouts. */
    Audience audience() {
        return secret ? Audience.of(insurgent) : Audience.ALL;
    }

    void requireInsurgent(Battle battle, Seat side) {
        Checks.onlyThe("insurgent", insurgent, battle, side, "has hideouts");
    }
}
