package muster.battle.rules.solocommands;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import muster.battle.Battle;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.game.Seat;

/**
 * The table from a solo general's side. It holds only units that both sides have seen, so that his orders, which are
 * public, neither rest on the enemy's secrets nor give away his own.
 */
record SoloField(Battle battle, Seat side) {

    static List<Unit> line(List<Unit> units) {
        return units.stream().filter(unit -> unit.arm().ofTheLine()).toList();
    }

    /** Puts the units in a command, and in its zone. */
    static Battle place(Battle battle, Seat side, List<UnitId> units, SoloCommand command) {
        Battle moved = battle.changeUnits(side, units, unit -> unit.in(command.zone()));
        return SoloArmies.change(moved, side, army -> army.placing(units, command));
    }

    /** The units of a command that are on the table, in the roster's order. */
    List<Unit> own(SoloCommand command) {
        Set<UnitId> reserve = new HashSet<>(reserve());
        return battle.side(side).units(unit -> unit.seen() && unit.onTable() && commandOf(unit, reserve) == command);
    }

    /** The enemy's units in the zone opposite. A solo enemy's Reserve stands behind his centre, not in it. */
    List<Unit> facing(Zone zone) {
        return new SoloField(battle, battle.enemyOf(side).id()).own(SoloCommand.of(zone.opposite()));
    }

    SoloCommand commandOf(Unit unit) {
        return commandOf(unit, reserve());
    }

    private static SoloCommand commandOf(Unit unit, Collection<UnitId> reserve) {
        return reserve.contains(unit.id()) ? SoloCommand.RESERVE : SoloCommand.of(unit.zone());
    }

    private List<UnitId> reserve() {
        return SoloArmies.find(battle, side).map(SoloArmy::reserve).orElse(List.of());
    }

    /** How many line units a zone is short of the enemy's. */
    int shortfall(Zone zone) {
        return line(facing(zone)).size() - line(own(SoloCommand.of(zone))).size();
    }
}
