package muster.battle.rules.deploymentcards;

import java.util.List;
import muster.battle.Battle;
import muster.battle.Unit;
import muster.battle.operational.Corps;
import muster.battle.operational.CorpsId;
import muster.battle.operational.CorpsStanding;
import muster.battle.operational.MapBoard;
import muster.game.Seat;

/**
 * What a card is played on, in the battle as the earlier cards have left it.
 *
 * @param units the one unit, or those of the corps that cards can touch; none, for a card that has no target
 */
public record CardTarget(Battle battle, Seat side, List<Unit> units) {
    Unit unit() {
        return units.get(0);
    }

    CorpsId corps() {
        return Corps.of(unit()).orElseThrow();
    }

    CorpsStanding standing() {
        return MapBoard.of(battle, side).standing(corps());
    }

    boolean reinforcement() {
        return MapBoard.of(battle, side).parties().stream()
                .anyMatch(party -> party.units().contains(unit().id()));
    }
}
