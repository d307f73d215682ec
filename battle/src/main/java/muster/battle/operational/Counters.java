package muster.battle.operational;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.battle.Arm;
import muster.battle.Battle;
import muster.battle.Side;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.game.Draft;
import muster.game.News;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Words;

/** Puts counters on the map and takes them off. */
public final class Counters {
    private Counters() {}

    /** Those of the units that come on with a counter of their own. The others wait behind their hidden commander. */
    static List<Unit> standingAlone(Battle battle, List<Unit> units) {
        if (!MapSystems.hidden(battle)) {
            return units;
        }
        Set<CorpsId> led = Corps.commanders(units).keySet();
        return units.stream()
                .filter(unit -> unit.arm() == Arm.LEADER
                        || unit.arm() == Arm.CAVALRY
                        || Corps.vedette(unit)
                        || Corps.of(unit).filter(led::contains).isEmpty())
                .toList();
    }

    /** Brings units on: flag side up where forces are hidden, and otherwise face up. */
    public static void land(Draft<Battle> draft, Seat side, List<Unit> units, Function<Unit, Hex> where) {
        List<Unit> alone = standingAlone(draft.play(), units);
        if (!MapSystems.hidden(draft.play())) {
            landFaceUp(draft, side, alone, where);
            return;
        }
        List<Unit> behind = Frozen.without(units, new HashSet<>(alone)::contains);
        Map<UnitId, List<UnitId>> following = new HashMap<>();
        Corps.commanders(units)
                .forEach((corps, leader) -> following.put(leader, Unit.ids(Corps.members(behind, corps))));
        Flags.place(
                draft,
                side,
                alone.stream()
                        .map(unit -> MapCounter.at(
                                unit.id(), where.apply(unit), following.getOrDefault(unit.id(), List.of())))
                        .toList());
    }

    static void landFaceUp(Draft<Battle> draft, Seat side, List<Unit> units, Function<Unit, Hex> where) {
        if (!units.isEmpty()) {
            draft.emit(new CountersPlaced(side, Frozen.index(units, Unit::id, where)));
        }
    }

    /** The battle with those units on the table and on the map, face up. */
    public static Battle faceUp(Battle battle, Seat side, SortedMap<UnitId, Hex> at) {
        List<MapCounter> counters = at.entrySet().stream()
                .map(placed -> MapCounter.at(placed.getKey(), placed.getValue(), List.of()))
                .toList();
        return MapBoard.change(
                battle.changeUnits(side, at.keySet(), Unit::deployed), side, army -> army.putting(counters));
    }

    /** "Guard in 0507 and Hussars in 0608". */
    public static String describe(Side side, SortedMap<UnitId, Hex> at) {
        return Words.list(at.entrySet(), placed -> side.unit(placed.getKey()).name() + " in " + placed.getValue());
    }

    /** Losses, amendments and other systems move units on and off the table, and their counters follow. */
    static void followRoster(Draft<Battle> draft, Seat side) {
        removeFallen(draft, side);
        Battle battle = draft.play();
        Set<UnitId> placed = MapBoard.of(battle, side).counters().stream()
                .map(MapCounter::unit)
                .collect(Collectors.toSet());
        List<Unit> newcomers =
                battle.side(side).units(unit -> unit.onTable() && unit.seen() && !placed.contains(unit.id()));
        if (!newcomers.isEmpty()) {
            HexMap map = MapSystems.map(battle);
            Map<Zone, Hex> entries = new EnumMap<>(Zone.class);
            for (Zone wing : Zone.values()) {
                map.nearestFree(map.entry(side, wing), MapBoard.enemyHexes(battle, side))
                        .ifPresent(hex -> entries.put(wing, hex));
            }
            if (!entries.isEmpty()) {
                landFaceUp(draft, side, newcomers, unit -> requireNonNull(entries.get(unit.zone())));
            }
        }
    }

    private static void removeFallen(Draft<Battle> draft, Seat side) {
        Set<UnitId> present = new HashSet<>(Unit.ids(draft.play().side(side).units(Unit::onTable)));
        List<MapCounter> fallen =
                Frozen.without(MapBoard.of(draft.play(), side).counters(), counter -> present.contains(counter.unit()));
        if (fallen.isEmpty()) {
            return;
        }
        draft.emit(new CountersRemoved(side, MapCounter.faces(fallen), MapCounter.flags(fallen)));
        fallen.forEach(leader -> Entering.follow(draft, side, leader, leader.standsFor(), Integer.MAX_VALUE));
    }

    @Doc("Units were put on the map, face up.")
    @News(2)
    public record CountersPlaced(Seat side, @Doc("By unit.") SortedMap<UnitId, Hex> at)
            implements BoardEvent, Revelation {
        @Override
        public Battle apply(Battle battle) {
            return faceUp(battle, side, at);
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " placed " + describe(battle.side(side), at) + ".";
        }
    }

    @Doc("Counters left the map: the face-up ones by `units`, and the others by `flags`.")
    public record CountersRemoved(Seat side, List<UnitId> units, List<FlagId> flags) implements BoardEvent, Revelation {
        @Override
        public Battle apply(Battle battle) {
            return MapBoard.change(
                    battle,
                    side,
                    army -> army.withCounters(Frozen.without(
                            army.counters(),
                            counter -> counter.hidden()
                                    ? flags.contains(counter.flag())
                                    : units.contains(counter.unit()))));
        }

        /** A seat that knows a counter's unit has just been told what became of it. */
        @Override
        public int weight(Seat seat) {
            return flags.isEmpty() || seat.equals(side) ? 0 : 2;
        }

        @Override
        public String summary(Battle battle) {
            Stream<String> named =
                    units.stream().map(unit -> battle.side(side).unit(unit).name());
            return battle.nameOf(side) + " took "
                    + Words.list(Stream.concat(
                                    named,
                                    MapBoard.of(battle, side).counters().stream()
                                            .filter(counter -> counter.hidden() && flags.contains(counter.flag()))
                                            .map(MapCounter::hex)
                                            .sorted(Hex.BY_NUMBER)
                                            .map(hex -> "a flag in " + hex))
                            .toList())
                    + " off the map.";
        }
    }
}
