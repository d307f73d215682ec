package muster.battle.rules.hiddenforces;

import muster.battle.operational.HexMap;
import muster.battle.operational.MapSettings;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc("The settings of `hidden-forces`.")
public record HiddenForcesSettings(
        @Doc("Needed, unless another operational system gives it.") @Nullable
        HexMap map,

        @Doc("How many units may go in a fan.") @Default("10") @Range(max = 1_000)
        int fanUnits,

        @Doc("House rule: whether a march ends when it comes next to the enemy.") @Default("true")
        boolean contactStops,

        @Doc("House rule: how many of a column's units that wait off the map enter in each turn.")
        @Default("2")
        @Range(min = 1, max = 1_000)
        int entriesPerTurn)
        implements MapSettings {}
