package muster.battle.rules.hiddenforces;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import muster.battle.Battle;
import muster.battle.UnitId;
import muster.battle.operational.Hex;
import muster.battle.operational.HexMap;
import muster.battle.operational.MapBoard;
import muster.battle.operational.MapCounter;
import muster.battle.operational.MapSystems;
import muster.battle.units.Arrivals;
import muster.game.Refusal;
import muster.game.RuleChange;
import muster.game.Seat;

/** A revealed leader whose corps is still to be placed, and the ground that it has. */
record Formation(Battle battle, Seat side, MapCounter leader) {
    static List<Formation> awaited(Battle battle) {
        return battle.sides().stream()
                .flatMap(side -> MapBoard.of(battle, side.id()).counters().stream()
                        .filter(counter ->
                                !counter.hidden() && !counter.standsFor().isEmpty())
                        .map(leader -> new Formation(battle, side.id(), leader)))
                .toList();
    }

    String name() {
        return battle.side(side).unit(leader.unit()).name();
    }

    List<UnitId> units() {
        return Arrivals.waiting(battle, side, leader.standsFor());
    }

    Fan fan() {
        Fan fan = Fan.behind(leader.path(), MapSystems.map(battle).home(side).edge());
        return battle.uses(RuleChange.FAN_IS_TEN_WIDE) ? fan : fan.narrowed();
    }

    /** The hexes of the fan where a unit may stand. */
    List<Hex> room() {
        HexMap map = MapSystems.map(battle);
        Set<Hex> enemy = MapBoard.enemyHexes(battle, side);
        return Refusal.passing(fan().hexes(), hex -> map.requireFree(hex, enemy));
    }

    /** How many of its units go in the fan. They may stack, so one free hex is room for all. */
    int inFan() {
        return room().isEmpty()
                ? 0
                : Math.min(
                        units().size(),
                        battle.settings(HiddenForcesSettings.class).fanUnits());
    }

    /** The hexes of his path behind the fan, from the last that he left, as far back as the enemy hasn't cut it. */
    List<Hex> road() {
        Fan fan = fan();
        Set<Hex> enemy = MapBoard.enemyHexes(battle, side);
        List<Hex> back = new ArrayList<>(leader.path());
        Collections.reverse(back);
        return back.stream()
                .filter(hex -> !hex.equals(leader.hex()) && !fan.contains(hex))
                .takeWhile(hex -> !enemy.contains(hex))
                .filter(hex -> fan.standsBefore(hex) || !battle.uses(RuleChange.COLUMN_STANDS_BEHIND_THE_FAN))
                .distinct()
                .toList();
    }
}
