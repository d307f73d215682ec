package muster.battle.operational;

import java.util.Set;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import muster.battle.Battle;
import muster.battle.RuleState;
import muster.game.Seat;
import muster.game.form.Frozen;

/** All that stands on the map or waits to enter it. It lies among the systems' states, under a key of its own. */
public record MapBoard(SortedMap<Seat, MapArmy> armies) implements RuleState {
    static final String KEY = "hex-map";
    private static final MapBoard EMPTY = new MapBoard(Frozen.noMap());

    private static MapBoard in(Battle battle) {
        return battle.states().find(MapBoard.class).orElse(EMPTY);
    }

    public static MapArmy of(Battle battle, Seat side) {
        return in(battle).armies.getOrDefault(side, MapArmy.EMPTY);
    }

    /** The hexes where the side's enemy stands, which are no secret. */
    public static Set<Hex> enemyHexes(Battle battle, Seat side) {
        return of(battle, battle.enemyOf(side).id()).hexes();
    }

    public static Battle change(Battle battle, Seat side, UnaryOperator<MapArmy> change) {
        MapBoard next = new MapBoard(Frozen.with(in(battle).armies, side, change.apply(of(battle, side))));
        return battle.withRules(battle.settings(), battle.states().with(KEY, next));
    }
}
