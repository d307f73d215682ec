package muster.battle.operational;

import java.util.List;
import java.util.SortedMap;
import muster.battle.Arm;
import muster.battle.Battle;
import muster.battle.Side;
import muster.battle.UnitId;
import muster.battle.units.Arrivals;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

@Doc("What one seat knows of the hex map. Every operational system in a battle shows the same.")
public record BoardView(HexMap map, SortedMap<Seat, MapArmyView> sides) {

    @Doc("A side's forces. `chosen` and `waiting` are for those who know its secrets.")
    public record MapArmyView(
            @Doc("The face-up ones by unit, and then the flags by number.")
            List<MapCounterView> counters,

            @Doc("By name. Others see only a bot's corps that they have met, and only their morale.")
            SortedMap<CorpsId, CorpsStanding> corps,

            @Doc("In set-up, where counters have been put, by unit.") @Nullable
            SortedMap<UnitId, Hex> chosen,

            @Nullable List<MapParty> waiting) {}

    @Doc("A counter. The enemy sees its `hex`, with its `flag` or, once it is face up, its `unit`.")
    public record MapCounterView(
            Hex hex,
            @Nullable FlagId flag,
            @Nullable UnitId unit,

            @Doc("The hexes that a leader has stood in, ending with this one.") @Nullable
            List<Hex> path,

            @Doc("The units that a leader has still to place.") @Nullable
            List<UnitId> standsFor,

            @Doc("How many more hexes it may march in this go.") @Nullable
            Integer movesLeft) {}

    public static BoardView of(Battle battle, Sight sight) {
        return new BoardView(
                MapSystems.map(battle),
                Frozen.index(
                        battle.sides(),
                        Side::id,
                        side -> sight.knows(side.id()) ? own(battle, side) : other(battle, side)));
    }

    private static MapArmyView own(Battle battle, Side side) {
        MapArmy army = MapBoard.of(battle, side.id());
        return new MapArmyView(
                army.counters().stream()
                        .map(counter -> own(battle, side, counter))
                        .toList(),
                Frozen.index(Corps.among(side.units()), corps -> corps, army::standing),
                battle.inSetup() ? army.chosen() : null,
                army.parties());
    }

    private static MapCounterView own(Battle battle, Side side, MapCounter counter) {
        boolean leader = side.unit(counter.unit()).arm() == Arm.LEADER;
        return new MapCounterView(
                counter.hex(),
                counter.flag(),
                counter.unit(),
                leader ? counter.path() : null,
                leader ? Arrivals.waiting(battle, side.id(), counter.standsFor()) : null,
                MoveCounter.marchLeft(battle, side, counter));
    }

    private static MapArmyView other(Battle battle, Side side) {
        MapArmy army = MapBoard.of(battle, side.id());
        return new MapArmyView(
                army.counters().stream()
                        .map(counter ->
                                new MapCounterView(counter.hex(), counter.flag(), counter.face(), null, null, null))
                        .toList(),
                Frozen.index(
                        ReportCorps.minded(side),
                        corps -> corps,
                        corps -> new CorpsStanding(army.standing(corps).demoralised(), null, null, null)),
                null,
                null);
    }
}
