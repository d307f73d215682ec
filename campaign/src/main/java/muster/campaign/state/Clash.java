package muster.campaign.state;

import java.util.List;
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
        ForceId openedBy) {

    public List<Seat> sides() {
        return List.of(attacker, defender);
    }

    public Seat enemyOf(Seat side) {
        return side.equals(attacker) ? defender : attacker;
    }
}
