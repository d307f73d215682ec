package muster.battle.rules.regimentrecycling;

import muster.battle.RollRow;
import muster.battle.Zone;
import muster.game.form.Doc;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc("A row of the Command Confusion table: where a regiment enters on the faces from `from` to `to`.")
public record ConfusionRow(
        @Range(min = 1, max = 6) int from,
        @Range(min = 1, max = 6) int to,

        @Doc("The scenario's name for the entry zone.") @Range(min = 1)
        String where,

        @Doc("The wing that it lies in. The regiment's own, if left out.") @Nullable
        Zone zone)
        implements RollRow {}
