package muster.battle;

import java.util.List;
import muster.game.form.Choice;

/**
 * A unit as it stands.
 *
 * @param listed its line in the roster, which never changes
 * @param lost how much strength it has lost in the fight
 * @param seen whether the enemy knows of it; he then learns all that happens to it
 */
public record Unit(UnitSetup listed, Status status, Zone zone, int strength, int lost, boolean seen) {
    public static Unit offTable(UnitSetup listed) {
        return new Unit(listed, Status.OFF_TABLE, listed.zone(), listed.strength(), 0, false);
    }

    public static List<UnitId> ids(List<Unit> units) {
        return units.stream().map(Unit::id).toList();
    }

    public static List<Choice> choices(List<Unit> units) {
        return Choice.of(units, Unit::id, Unit::name);
    }

    public static int totalStrength(List<Unit> units) {
        return units.stream().mapToInt(Unit::strength).sum();
    }

    public static int totalLost(List<Unit> units) {
        return units.stream().mapToInt(Unit::lost).sum();
    }

    public UnitId id() {
        return listed.id();
    }

    public String name() {
        return listed.title();
    }

    public Arm arm() {
        return listed.arm();
    }

    public Size size() {
        return listed.size();
    }

    public boolean onTable() {
        return status == Status.ON_TABLE;
    }

    public boolean waiting() {
        return status == Status.OFF_TABLE;
    }

    /** Neither destroyed nor withdrawn. */
    public boolean inBattle() {
        return onTable() || waiting();
    }

    public Unit with(Status next) {
        return new Unit(listed, next, zone, strength, lost, seen);
    }

    public Unit in(Zone next) {
        return new Unit(listed, status, next, strength, lost, seen);
    }

    public Unit withStrength(int next) {
        return new Unit(listed, status, zone, next, lost, seen);
    }

    /** A negative amount gives strength back. */
    public Unit losing(int amount) {
        return new Unit(
                listed,
                amount == strength ? Status.DESTROYED : status,
                zone,
                strength - amount,
                Math.max(0, lost + amount),
                seen);
    }

    public Unit shown() {
        return new Unit(listed, status, zone, strength, lost, true);
    }

    /** On the table, in the enemy's sight. */
    public Unit deployed() {
        return with(Status.ON_TABLE).shown();
    }
}
