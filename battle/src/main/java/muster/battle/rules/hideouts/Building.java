package muster.battle.rules.hideouts;

import muster.battle.Titled;
import muster.battle.Zone;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc("A building on the table that could be a hideout.")
public record Building(
        BuildingId id,

        @Doc("The id, if left out.") @Range(min = 1, max = 200) @Nullable
        String name,

        @Doc("As the insurgent faces.") @Default("centre") Zone zone)
        implements Titled {}
