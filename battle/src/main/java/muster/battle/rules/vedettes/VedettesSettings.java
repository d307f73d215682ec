package muster.battle.rules.vedettes;

import muster.battle.Side;
import muster.battle.operational.HexMap;
import muster.battle.operational.MapSettings;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc("The settings of `vedettes`.")
public record VedettesSettings(
        @Doc("Needed, unless another operational system gives it.") @Nullable
        HexMap map,

        @Doc("House rule: each side's vedette counters.") @Default("6") @Range(max = 100)
        int supply,

        @Doc("House rule: how many hexes away a unit can collect a vedette.") @Default("1") @Range(max = 200)
        int reach,

        @Doc("House rule: whether a unit stays reduced if its vedettes have lost any strength.") @Default("true")
        boolean lossKeepsReduced,

        @Doc("House rule: how a demoralised corps' vedettes leave the map.") @Default("recalled")
        VedetteFate whenDemoralised)
        implements MapSettings {

    @Doc("`recalled` vedettes rejoin their units from wherever they are. `destroyed` ones count as losses.")
    public enum VedetteFate {
        RECALLED,
        DESTROYED
    }

    int left(Side side) {
        return Math.max(0, supply - side.units(VedettePosts::out).size());
    }
}
