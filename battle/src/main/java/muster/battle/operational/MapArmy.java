package muster.battle.operational;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.game.form.Frozen;

/**
 * One side's part of the board.
 *
 * @param chosen where its owner has put counters in set-up
 * @param corps only those that stand otherwise than usual
 */
public record MapArmy(
        List<MapCounter> counters,
        SortedMap<UnitId, Hex> chosen,
        List<MapParty> parties,
        SortedMap<CorpsId, CorpsStanding> corps) {
    static final MapArmy EMPTY = new MapArmy(List.of(), Frozen.noMap(), List.of(), Frozen.noMap());

    public Optional<MapCounter> counter(UnitId unit) {
        return counters.stream().filter(counter -> counter.unit().equals(unit)).findFirst();
    }

    /** The unit's own hex, or that of the leader who stands for it. */
    public Optional<Hex> whereIs(UnitId unit) {
        return counter(unit)
                .or(() -> counters.stream()
                        .filter(leader -> leader.standsFor().contains(unit))
                        .findFirst())
                .map(MapCounter::hex);
    }

    public Set<Hex> hexes() {
        return counters.stream().map(MapCounter::hex).collect(Collectors.toSet());
    }

    public CorpsStanding standing(CorpsId id) {
        return corps.getOrDefault(id, CorpsStanding.USUAL);
    }

    public CorpsStanding standing(Unit unit) {
        return Corps.of(unit).map(this::standing).orElse(CorpsStanding.USUAL);
    }

    /** The units that wait to enter, or behind their leader. */
    List<UnitId> held() {
        return Stream.concat(
                        parties.stream().flatMap(party -> party.units().stream()),
                        counters.stream().flatMap(counter -> counter.standsFor().stream()))
                .toList();
    }

    /** Each takes the place of any counter that its unit has. */
    MapArmy putting(List<MapCounter> more) {
        Set<UnitId> units = more.stream().map(MapCounter::unit).collect(Collectors.toSet());
        return withCounters(Frozen.concat(Frozen.without(counters, old -> units.contains(old.unit())), more));
    }

    public MapArmy changing(UnitId unit, UnaryOperator<MapCounter> change) {
        return withCounters(Frozen.change(counters, counter -> counter.unit().equals(unit), change));
    }

    MapArmy withCounters(List<MapCounter> next) {
        return new MapArmy(next.stream().sorted(MapCounter.LISTED).toList(), chosen, parties, corps);
    }

    MapArmy withChosen(SortedMap<UnitId, Hex> next) {
        return new MapArmy(counters, next, parties, corps);
    }

    MapArmy withParties(List<MapParty> next) {
        return new MapArmy(counters, chosen, next, corps);
    }

    public MapArmy with(CorpsId id, CorpsStanding standing) {
        return new MapArmy(counters, chosen, parties, Frozen.with(corps, id, standing));
    }
}
