package muster.battle.rules.hiddenforces;

import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.IntStream;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Question;
import muster.battle.Side;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.operational.BoardEvent;
import muster.battle.operational.Counters;
import muster.battle.operational.Entering;
import muster.battle.operational.Hex;
import muster.battle.operational.MapBoard;
import muster.battle.operational.MapCounter;
import muster.battle.operational.MapSystems;
import muster.game.Action;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Revelation;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.form.Choice;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import muster.game.form.Words;

@Doc(
        "Places the corps of a leader who has been revealed. The fan is filled first, and the rest stand in column behind it, along his path.")
public record DeployFormation(
        UnitId leader,
        @Doc("The hex of each unit that goes in the fan.") SortedMap<UnitId, Hex> fan,

        @Doc("The head of the column, in order. The others follow as the roster lists them.") @Default("[]")
        List<UnitId> column)
        implements BattleCommand {

    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Side side = Checks.ownSide(draft);
        Checks.fighting(battle);
        HiddenForcesSettings settings = battle.settings(HiddenForcesSettings.class);
        Formation corps = formation(battle, side);
        check(corps, settings.fanUnits());

        List<UnitId> rest = Frozen.concat(
                column, Frozen.without(corps.units(), unit -> fan.containsKey(unit) || column.contains(unit)));
        List<Hex> road = corps.road();
        List<UnitId> onRoad = rest.subList(0, Math.min(rest.size(), road.size()));
        Entering.follow(
                draft, side.id(), corps.leader(), rest.subList(onRoad.size(), rest.size()), settings.entriesPerTurn());
        draft.emit(new FormationDeployed(side.id(), leader, fan, paired(onRoad, road)));
    }

    private Formation formation(Battle battle, Side side) {
        String name = side.unit(leader).name();
        Refusal.unless(
                MapBoard.of(battle, side.id())
                        .counter(leader)
                        .filter(MapCounter::hidden)
                        .isEmpty(),
                "still-hidden",
                "A corps is placed when its leader is revealed, and not before. " + name + " is still hidden.");
        return Formation.awaited(battle).stream()
                .filter(corps ->
                        corps.side().equals(side.id()) && corps.leader().unit().equals(leader))
                .findFirst()
                .orElseThrow(() -> Refusal.of("nothing-to-place", name + " has no corps waiting to be placed."));
    }

    private void check(Formation corps, int most) {
        List<UnitId> named = Frozen.concat(List.copyOf(fan.keySet()), column);
        Checks.distinct(named);
        List<UnitId> units = corps.units();
        named.forEach(unit -> Refusal.unless(
                units.contains(unit), "not-in-corps", "'" + unit + "' is not waiting behind " + corps.name() + "."));
        Refusal.unless(
                fan.size() <= most, "fan-full", "Up to " + most + " units go in the fan, not " + fan.size() + ".");
        Set<Hex> enemy = MapBoard.enemyHexes(corps.battle(), corps.side());
        for (Hex hex : fan.values()) {
            Refusal.unless(
                    corps.fan().contains(hex),
                    "outside-fan",
                    "Hex " + hex + " is outside the fan behind " + corps.name() + " in "
                            + corps.leader().hex() + ".");
            MapSystems.map(corps.battle()).requireFree(hex, enemy);
        }
        Refusal.unless(
                fan.size() >= corps.inFan() || !corps.battle().uses(RuleChange.FAN_IS_FILLED_FIRST),
                "fan-not-filled",
                "Only the units that the fan can't take go in column: put " + corps.inFan() + " in the fan, not "
                        + fan.size() + ".");
    }

    /** The first unit in the first hex, and so on, stacking once the hexes run out. */
    private static SortedMap<UnitId, Hex> paired(List<UnitId> units, List<Hex> hexes) {
        return Frozen.index(
                IntStream.range(0, units.size()).boxed().toList(), units::get, i -> hexes.get(i % hexes.size()));
    }

    static Question question(Formation corps) {
        List<Hex> room = corps.room();
        List<UnitId> units = corps.units();
        List<UnitId> leading = units.subList(0, corps.inFan());
        List<Choice> choices = Unit.choices(corps.battle().side(corps.side()).units(units));
        Form form = Form.of(new DeployFormation(corps.leader().unit(), paired(leading, room), List.of()))
                .only("leader", corps.leader().unit(), corps.name())
                .between("fan", leading.size(), leading.size())
                .oneOf("fan/#", choices)
                .oneOf("fan/*", Choice.of(room, hex -> hex, Hex::toString))
                .oneOf("column/*", choices);
        return new Question(
                corps.side(),
                "place the corps of " + corps.name(),
                Action.of("Place the corps of " + corps.name(), form));
    }

    @Doc("A revealed leader's corps went on the map, face up. Units that still wait off the map aren't named.")
    @News(2)
    public record FormationDeployed(
            Seat side,
            UnitId leader,
            @Doc("By unit.") SortedMap<UnitId, Hex> fan,
            @Doc("By unit.") SortedMap<UnitId, Hex> column)
            implements BoardEvent, Revelation {
        @Override
        public Battle apply(Battle battle) {
            Battle placed = Counters.faceUp(Counters.faceUp(battle, side, fan), side, column);
            return MapBoard.change(placed, side, army -> army.changing(leader, MapCounter::alone));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side, leader) + " placed " + Words.count(fan.size(), "unit") + " in the fan and "
                    + column.size() + " in column.";
        }
    }
}
