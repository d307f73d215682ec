package muster.battle.rules.hiddenreserves;

import java.util.List;
import java.util.SortedMap;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.game.Refusal;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Form;

@Doc("How a reserve joins its wing: it plugs a `gap`, extends a `flank`, or forms a line in the `rear`."
        + " On a routed or outflanked wing it is `blocking`, which a player can't choose.")
public enum Placement {
    GAP,
    FLANK,
    REAR,
    BLOCKING;

    static Form narrow(Form form, List<Unit> units) {
        return units.isEmpty()
                ? form.without("placements")
                : form.oneOf("placements/#", Unit.choices(units))
                        .oneOf("placements/*", Choice.words(List.of(GAP, FLANK, REAR)));
    }

    static void check(SortedMap<UnitId, Placement> placements, List<UnitId> units) {
        placements.forEach((unit, placement) -> {
            Refusal.unless(
                    units.contains(unit),
                    "not-in-deployment",
                    "'" + unit + "' is not part of this deployment, so it can't be placed.");
            Refusal.unless(
                    placement != BLOCKING,
                    "placement-not-chosen",
                    "A unit blocks only when its wing is routed or outflanked. Choose gap, flank or rear.");
        });
    }
}
