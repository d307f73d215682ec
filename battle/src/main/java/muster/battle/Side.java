package muster.battle;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Predicate;
import muster.game.Audience;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Frozen;
import muster.game.form.Words;

/** One army and its general. */
public record Side(
        Seat id,
        String name,
        int command,
        boolean bot,
        boolean ready,
        List<Unit> units,
        SortedMap<Zone, WingState> wings) {
    public Optional<Unit> find(UnitId unit) {
        return Frozen.first(units, held -> held.id().equals(unit));
    }

    /** One of the side's own units, for someone who knows them all. */
    public Unit unit(UnitId unit) {
        return find(unit).orElseThrow(() -> noSuchUnit(unit));
    }

    /** A unit that those eyes know of. A hidden one is refused just as one that doesn't exist. */
    public Unit unit(UnitId unit, Sight sight) {
        return find(unit).filter(held -> held.seen() || sight.knows(id)).orElseThrow(() -> noSuchUnit(unit));
    }

    public Unit unitOnTable(UnitId unit, Sight sight) {
        Unit found = unit(unit, sight);
        Refusal.unless(
                found.onTable(),
                "not-on-table",
                found.name() + " is " + Words.of(found.status()) + ", not on the table.");
        return found;
    }

    private Refusal noSuchUnit(UnitId unit) {
        return Refusal.of("no-such-unit", "You know of no unit '" + unit + "' in the army of " + name + ".");
    }

    public List<Unit> units(Predicate<Unit> which) {
        return units.stream().filter(which).toList();
    }

    /** In the order given, for someone who knows them all. */
    public List<Unit> units(List<UnitId> ids) {
        return ids.stream().map(this::unit).toList();
    }

    public List<Unit> knownTo(Sight sight) {
        return units(unit -> unit.seen() || sight.knows(id));
    }

    /** Those of its units on the table that those eyes know of. */
    public List<Unit> onTable(Sight sight) {
        return knownTo(sight).stream().filter(Unit::onTable).toList();
    }

    /** Those of the units that those eyes know of, in the order given. */
    public List<UnitId> knownAmong(List<UnitId> ids, Sight sight) {
        Set<UnitId> known = new HashSet<>(Unit.ids(knownTo(sight)));
        return ids.stream().filter(known::contains).toList();
    }

    /** Their names in a sentence. */
    public String names(List<UnitId> ids) {
        List<String> names = ids.stream()
                .map(unit -> find(unit).map(Unit::name).orElse(unit.value()))
                .toList();
        boolean ofArmies = ids.stream()
                .allMatch(id -> find(id).map(unit -> unit.listed().country()).isPresent());
        return ofArmies ? Words.byArmy(names) : Words.list(names);
    }

    public int lost() {
        return Unit.totalLost(units);
    }

    public WingState wing(Zone zone) {
        return wings.getOrDefault(zone, WingState.HOLDING);
    }

    public Audience audienceOf(Unit unit) {
        return unit.seen() ? Audience.ALL : Audience.of(id);
    }

    public Side withUnits(List<Unit> next) {
        return new Side(id, name, command, bot, ready, next, wings);
    }

    public Side withWing(Zone zone, WingState state) {
        return new Side(id, name, command, bot, ready, units, Frozen.with(wings, zone, state));
    }

    public Side handedToTheBot() {
        return new Side(id, name, command, true, ready, units, wings);
    }

    public Side takenFromTheBot() {
        return new Side(id, name, command, false, ready, units, wings);
    }

    public Side readied() {
        return new Side(id, name, command, bot, true, units, wings);
    }
}
