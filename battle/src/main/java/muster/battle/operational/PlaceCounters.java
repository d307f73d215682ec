package muster.battle.operational;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Side;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.game.Audience;
import muster.game.Die;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.SecretChoice;
import muster.game.Subject;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;

@Doc(
        "In set-up, says in secret where your counters start. Send it again to move some. The server places any that you leave out.")
public record PlaceCounters(@Doc("By unit.") SortedMap<UnitId, Hex> at) implements BattleCommand, SecretChoice {
    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Side side = Checks.ownSide(draft);
        MapSystems.requireMustered(battle, side.id());
        List<Unit> line = MapSystems.openingLine(battle, side.id());
        List<UnitId> starting = Unit.ids(line);
        List<UnitId> alone = Unit.ids(Counters.standingAlone(battle, line));
        HexMap map = MapSystems.map(battle);
        at.forEach((id, hex) -> {
            Unit unit = side.unit(id);
            Refusal.unless(
                    starting.contains(id), "not-at-start", unit.name() + " doesn't start the battle on the map.");
            Refusal.unless(
                    alone.contains(id),
                    "behind-its-leader",
                    "Only leaders, cavalry and vedettes are placed at first. " + unit.name()
                            + " is placed when its leader is revealed.");
            map.requireFree(hex, Set.of());
            HexArea area = area(battle, side.id(), unit);
            Refusal.unless(
                    area.contains(hex),
                    "outside-zone",
                    unit.name() + " must set up in hexes " + area + ", and " + hex + " is outside them.");
        });
        draft.confide(side.id(), new PlacesChosen(side.id(), at));
    }

    private static HexArea area(Battle battle, Seat side, Unit unit) {
        return requireNonNullElse(
                MapBoard.of(battle, side).standing(unit).area(),
                MapSystems.map(battle).home(side).zone());
    }

    static void offer(Battle battle, Seat side, Offers offers) {
        if (!Refusal.passes(() -> MapSystems.requireMustered(battle, side))) {
            return;
        }
        List<Unit> units = Counters.standingAlone(battle, MapSystems.openingLine(battle, side));
        units.stream()
                .map(unit -> area(battle, side, unit))
                .reduce(HexArea::spanning)
                .ifPresent(ground -> {
                    Form form = Form.of(new PlaceCounters(places(battle, side, units, (nth, hexes) -> nth % hexes)));
                    offers.add("Place your counters", ground.narrow(form.oneOf("at/#", Unit.choices(units)), "at/*"));
                });
    }

    /** At the start. Flags that nobody placed fall at random, since any fixed order would tell which is which. */
    static void putOut(Draft<Battle> draft, Seat side) {
        Battle battle = draft.play();
        List<Unit> line = MapSystems.openingLine(battle, side);
        boolean hidden = MapSystems.hidden(battle);
        SortedMap<UnitId, Hex> places = places(
                battle,
                side,
                Counters.standingAlone(battle, line),
                (nth, hexes) -> hidden
                        ? draft.draw("a hex for " + side, Die.of(hexes), Audience.NOBODY, Subject.of(side)) - 1
                        : nth % hexes);
        Counters.land(draft, side, line, unit -> requireNonNull(places.get(unit.id())));
    }

    /** Picks one of an area's hexes, which are listed from the nearest to the enemy, for its nth unit. */
    private interface Picker {
        int pick(int nth, int hexes);
    }

    private static SortedMap<UnitId, Hex> places(Battle battle, Seat side, List<Unit> units, Picker picker) {
        HexMap map = MapSystems.map(battle);
        Hex enemy = map.home(battle.enemyOf(side).id()).zone().middle();
        SortedMap<UnitId, Hex> chosen = MapBoard.of(battle, side).chosen();
        Map<HexArea, List<Hex>> ground = new HashMap<>();
        Map<HexArea, Integer> filled = new HashMap<>();
        return Frozen.index(units, Unit::id, unit -> {
            Hex own = chosen.get(unit.id());
            if (own != null) {
                return own;
            }
            HexArea area = area(battle, side, unit);
            List<Hex> hexes = ground.computeIfAbsent(
                    area,
                    key -> map.passable(key).stream()
                            .sorted(Comparator.comparingInt(enemy::distance))
                            .toList());
            return hexes.get(picker.pick(filled.merge(area, 1, Integer::sum) - 1, hexes.size()));
        });
    }

    @Doc("A side chose where counters will start. Secret.")
    @News(0)
    public record PlacesChosen(Seat side, @Doc("By unit.") SortedMap<UnitId, Hex> at) implements BoardEvent {
        @Override
        public Battle apply(Battle battle) {
            return MapBoard.change(battle, side, army -> army.withChosen(Frozen.withAll(army.chosen(), at)));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " chose to start with " + Counters.describe(battle.side(side), at) + ".";
        }
    }

    @Doc("A new roster undid a side's places, vedettes and played cards. Secret.")
    @News(2)
    public record MapSetupCleared(Seat side) implements BoardEvent {
        @Override
        public Battle apply(Battle battle) {
            Battle cleared = MapBoard.change(battle, side, army -> MapArmy.EMPTY);
            for (OperationalSystem<?, ?> system : MapSystems.systems(battle)) {
                cleared = system.cleared(cleared, side);
            }
            return cleared;
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " began setting up on the map afresh.";
        }
    }
}
