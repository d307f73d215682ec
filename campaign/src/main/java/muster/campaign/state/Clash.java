package muster.campaign.state;

import muster.campaign.state.battles.BattleKind;
import muster.campaign.state.forces.ForceId;
import muster.campaign.state.map.PlaceId;
import muster.game.Seat;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("Two countries at odds in a place.")
public record Clash(
        PlaceId place,
        BattleKind kind,
        Seat attacker,
        Seat defender,

        @Doc("The attacking army. A challenge has none.") @Nullable
        ForceId openedBy) {}
