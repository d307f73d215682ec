package muster.campaign.state;

import java.util.Optional;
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
    /** The side that a country's armies fight on: its own, or that of a friend whose enemy is its enemy too. */
    public Optional<Seat> sideOf(Campaign campaign, Seat country) {
        if (country.equals(attacker) || country.equals(defender)) {
            return Optional.of(country);
        }
        boolean againstAttacker = campaign.hostile(country, attacker);
        return againstAttacker == campaign.hostile(country, defender)
                ? Optional.empty()
                : Optional.of(againstAttacker ? defender : attacker);
    }
}
