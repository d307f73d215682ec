package muster.battle.operational;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import muster.battle.Clock;
import muster.battle.UnitId;
import org.jspecify.annotations.Nullable;

/**
 * A unit's counter on the map.
 *
 * @param flag its number while it is flag side up
 * @param path the hexes that it has stood in, ending where it is; only a leader's goes back further than that
 * @param standsFor the units that a leader has still to place
 * @param spent the hexes that it moved in the go that {@code turn} and {@code go} name
 */
public record MapCounter(
        UnitId unit, @Nullable FlagId flag, List<Hex> path, List<UnitId> standsFor, int turn, int go, int spent) {

    /** Flags come by their numbers, so that a place in a list tells nothing. */
    static final Comparator<MapCounter> LISTED = Comparator.comparing(MapCounter::hidden)
            .thenComparing(counter -> counter.flag == null ? counter.unit.value() : counter.flag.value());

    static MapCounter at(UnitId unit, Hex hex, List<UnitId> standsFor) {
        return new MapCounter(unit, null, List.of(hex), standsFor, 0, 0, 0);
    }

    static List<FlagId> flags(List<MapCounter> counters) {
        return counters.stream()
                .flatMap(counter -> Stream.ofNullable(counter.flag))
                .toList();
    }

    static List<UnitId> faces(List<MapCounter> counters) {
        return counters.stream()
                .flatMap(counter -> Stream.ofNullable(counter.face()))
                .toList();
    }

    public Hex hex() {
        return path.get(path.size() - 1);
    }

    public boolean hidden() {
        return flag != null;
    }

    /** All that the enemy may call it by: its flag, or else its unit. */
    @Nullable
    UnitId face() {
        return hidden() ? null : unit;
    }

    int spentIn(Clock clock) {
        return turn == clock.turn() && go == clock.go() ? spent : 0;
    }

    public MapCounter under(@Nullable FlagId next) {
        return new MapCounter(unit, next, path, standsFor, turn, go, spent);
    }

    public MapCounter alone() {
        return new MapCounter(unit, flag, path, List.of(), turn, go, spent);
    }

    MapCounter moved(List<Hex> nextPath, Clock clock, int cost) {
        return new MapCounter(unit, flag, nextPath, standsFor, clock.turn(), clock.go(), spentIn(clock) + cost);
    }
}
