package muster.battle.rules.hiddenreserves;

import muster.battle.Zone;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("What the enemy has spotted of a deployment, as it stood at that chit.")
public record Sighting(
        int level,
        Zone area,
        Heading heading,
        @Doc("From level 2.") @Nullable Integer count,
        @Doc("From level 2.") @Nullable Boolean cavalry,
        @Doc("From level 3.") @Nullable Boolean large,
        @Doc("From level 3.") @Nullable Boolean small) {

    @Doc("As the reserve's own side faces. It is `entering` once it is in the area that it deploys from.")
    public enum Heading {
        LEFT,
        RIGHT,
        ENTERING
    }
}
