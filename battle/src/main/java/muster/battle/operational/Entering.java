package muster.battle.operational;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import muster.battle.Battle;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.units.Arrivals;
import muster.game.Draft;
import muster.game.News;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;

/** Lets the units that wait off the map onto it: one party a turn by each entry. */
public final class Entering {
    private Entering() {}

    /** Has units follow their leader onto the map by the hex where his path began, so many a turn. */
    public static void follow(Draft<Battle> draft, Seat side, MapCounter leader, List<UnitId> units, int perTurn) {
        List<UnitId> rest = Arrivals.waiting(draft.play(), side, units);
        for (int turn = draft.play().turn() + 1; !rest.isEmpty(); turn++) {
            int count = Math.min(perTurn, rest.size());
            draft.confide(
                    side,
                    new PartyQueued(
                            side,
                            new MapParty(
                                    List.copyOf(rest.subList(0, count)),
                                    leader.path().get(0),
                                    turn,
                                    0,
                                    true)));
            rest = rest.subList(count, rest.size());
        }
    }

    static void admit(Draft<Battle> draft, Seat side) {
        int turn = draft.play().turn();
        List<MapParty> due = MapBoard.of(draft.play(), side).parties().stream()
                .filter(party -> party.turn() <= turn)
                .sorted(Comparator.comparingInt(MapParty::order).thenComparingInt(MapParty::turn))
                .toList();
        // By hex, so that the order of the events says nothing of the parties' own.
        SortedMap<Hex, MapParty> first = new TreeMap<>(Hex.BY_NUMBER);
        due.forEach(party -> first.putIfAbsent(party.entry(), party));
        first.forEach((entry, party) -> MapSystems.map(draft.play())
                .nearestFree(entry, MapBoard.enemyHexes(draft.play(), side))
                .ifPresent(hex -> enter(draft, side, party, hex)));
    }

    private static void enter(Draft<Battle> draft, Seat side, MapParty party, Hex hex) {
        draft.confide(side, new PartyEntered(side, party, hex));
        Set<UnitId> coming = new HashSet<>(Arrivals.waiting(draft.play(), side, party.units()));
        List<Unit> units = draft.play().side(side).units(unit -> coming.contains(unit.id()));
        if (party.faceUp()) {
            Counters.landFaceUp(draft, side, units, unit -> hex);
        } else {
            Counters.land(draft, side, units, unit -> hex);
        }
    }

    @Doc("Units wait off the map to enter it. Secret.")
    public record PartyQueued(Seat side, MapParty party) implements BoardEvent {
        @Override
        public Battle apply(Battle battle) {
            return MapBoard.change(battle, side, army -> army.withParties(Frozen.plus(army.parties(), party)));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " will bring on " + battle.side(side).names(party.units()) + " at "
                    + party.entry() + ", from turn " + party.turn() + ".";
        }
    }

    @Doc("A party's wait is over. Secret: the enemy sees only the counters that it puts in `hex`.")
    @News(0)
    public record PartyEntered(Seat side, MapParty party, Hex hex) implements BoardEvent {
        @Override
        public Battle apply(Battle battle) {
            return MapBoard.change(
                    battle, side, army -> army.withParties(Frozen.without(army.parties(), party::equals)));
        }

        @Override
        public String summary(Battle battle) {
            return "A party of " + battle.nameOf(side) + " reached the map at " + hex + ".";
        }
    }
}
