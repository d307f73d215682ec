package muster.battle.operational;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import muster.battle.Arm;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Phase;
import muster.battle.Side;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.units.MoveUnit;
import muster.game.Action;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Routine;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc(
        "Moves a counter along a path of adjacent hexes: in your movement phase, or in any combat phase to retreat or advance a face-up one.")
@Routine
public record MoveCounter(
        @Doc("The counter's unit. Give this or `flag`.") @Nullable
        UnitId unit,

        @Nullable FlagId flag,

        @Doc("The hexes that it enters, without the one where it stands.") @Range(min = 1, max = 400)
        List<Hex> path,

        @Doc("A bot's side, when you move its face-up counters.") @Nullable
        Seat side)
        implements BattleCommand {

    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Side army = Checks.mindedSide(draft, side);
        checkMoment(battle, army.id());
        MapCounter counter = counter(battle, army, draft.sight());
        checkCounter(battle, army, counter);
        int left = left(battle, army, counter);
        Refusal.unless(
                path.size() <= left,
                "path-too-long",
                "That counter may move " + left + " more in this phase, and the path has " + path.size() + " hexes.");

        Set<Hex> enemy = MapBoard.enemyHexes(battle, army.id());
        boolean marching = !inCombat(battle);
        boolean stops =
                marching && MapSystems.systems(battle).stream().anyMatch(system -> system.stopsAtContact(battle));
        List<Hex> walked = walk(MapSystems.map(battle), counter.hex(), enemy, stops);
        boolean stopped = stops && walked.get(walked.size() - 1).touches(enemy);
        draft.emit(new CounterMoved(
                army.id(),
                counter.face(),
                counter.flag(),
                walked,
                !marching ? MoveKind.COMBAT : stopped ? MoveKind.STOPPED : MoveKind.MARCH));
    }

    private List<Hex> walk(HexMap map, Hex from, Set<Hex> enemy, boolean stops) {
        int end = path.size();
        for (int i = 0; i < path.size(); i++) {
            Hex last = i == 0 ? from : path.get(i - 1);
            Hex hex = path.get(i);
            Refusal.unless(
                    last.distance(hex) == 1,
                    "not-adjacent",
                    "A path goes by adjacent hexes, and " + hex + " is not next to " + last + ".");
            map.requireFree(hex, i < end ? enemy : Set.of());
            if (stops && hex.touches(enemy)) {
                end = Math.min(end, i + 1);
            }
        }
        return List.copyOf(path.subList(0, end));
    }

    private MapCounter counter(Battle battle, Side army, Sight sight) {
        requireOneName(unit, flag);
        Refusal.unless(flag == null || sight.knows(army.id()), "bots-flag", "A bot moves its own flags.");
        return find(battle, army, unit, flag, sight);
    }

    static void requireOneName(@Nullable UnitId unit, @Nullable FlagId flag) {
        Refusal.unless(
                (unit == null) != (flag == null),
                "which-counter",
                "Name the counter by 'unit' or by 'flag', and not both.");
    }

    static MapCounter find(Battle battle, Side army, @Nullable UnitId unit, @Nullable FlagId flag, Sight sight) {
        MapArmy placed = MapBoard.of(battle, army.id());
        if (unit == null) {
            return placed.counters().stream()
                    .filter(counter -> counter.hidden() && Objects.equals(counter.flag(), flag))
                    .findFirst()
                    .orElseThrow(
                            () -> Refusal.of("no-such-flag", army.name() + " has no flag '" + flag + "' on the map."));
        }
        String name = army.unit(unit, sight).name();
        return placed.counter(unit).orElseThrow(() -> Refusal.of("not-on-map", name + " has no counter on the map."));
    }

    private static boolean inCombat(Battle battle) {
        return battle.clock().phase() == Phase.COMBAT;
    }

    private static void checkMoment(Battle battle, Seat side) {
        if (!inCombat(battle)) {
            Checks.inPhase(battle, side, Phase.MOVEMENT, "march a counter");
        }
        Checks.noQuestion(battle);
    }

    private static void checkCounter(Battle battle, Side side, MapCounter counter) {
        if (inCombat(battle)) {
            Refusal.unless(
                    !counter.hidden(), "flag-in-combat", "A flag hasn't fought, so it can't retreat or advance.");
        } else {
            MoveUnit.check(battle, side, side.unit(counter.unit()));
        }
    }

    private static int allowance(Battle battle, Seat side, Unit unit) {
        HexMap map = MapSystems.map(battle);
        CorpsForm form = MapBoard.of(battle, side).standing(unit).commander();
        int change = form == null ? 0 : form == CorpsForm.GOOD ? map.formHexes() : -map.formHexes();
        return Math.max(1, map.allowance() + change);
    }

    /** How many more hexes it may march in this go. */
    static int marchLeft(Battle battle, Side side, MapCounter counter) {
        return Math.max(0, allowance(battle, side.id(), side.unit(counter.unit())) - counter.spentIn(battle.clock()));
    }

    private static int left(Battle battle, Side side, MapCounter counter) {
        return inCombat(battle) ? MapSystems.map(battle).allowance() : marchLeft(battle, side, counter);
    }

    static void offer(Battle battle, Side side, Offers offers) {
        if (!Refusal.passes(() -> checkMoment(battle, side.id()))) {
            return;
        }
        Routes routes = new Routes(battle, side.id());
        List<MapCounter> movable = MapBoard.of(battle, side.id()).counters().stream()
                .filter(counter -> !counter.hidden() || offers.sight().knows(side.id()))
                .filter(counter -> Refusal.passes(() -> checkCounter(battle, side, counter)))
                .filter(counter -> left(battle, side, counter) > 0
                        && routes.away(counter.hex()).isPresent())
                .toList();
        Stream.of(movable.stream().filter(MapCounter::hidden).toList(), Frozen.without(movable, MapCounter::hidden))
                .filter(counters -> !counters.isEmpty())
                .forEach(counters -> offers.add(action(battle, side, counters, routes)));
    }

    private static Action action(Battle battle, Side side, List<MapCounter> counters, Routes routes) {
        HexMap map = MapSystems.map(battle);
        Optional<MapCounter> fresh = counters.stream()
                .filter(counter -> !inCombat(battle)
                        && counter.spentIn(battle.clock()) == 0
                        && !routes.toward(counter.hex(), 1).isEmpty())
                .findFirst();
        MapCounter mover = fresh.orElse(counters.get(0));
        // At the pace of the slowest corps, so that a bot's flags don't show their commanders' form.
        int pace = Math.min(left(battle, side, mover), Math.max(1, map.allowance() - map.formHexes()));
        List<Hex> onward = inCombat(battle) ? List.of() : routes.toward(mover.hex(), pace);
        List<Hex> path = onward.isEmpty() ? List.of(routes.away(mover.hex()).orElseThrow()) : onward;

        String by = mover.hidden() ? "flag" : "unit";
        List<Choice> choices = Choice.of(
                counters,
                counter -> counter.hidden() ? requireNonNull(counter.flag()) : counter.unit(),
                counter -> side.unit(counter.unit()).name() + " in " + counter.hex());
        Form form = map.whole()
                .narrow(Form.of(new MoveCounter(mover.face(), mover.flag(), path, side.id())), "path/*")
                .between(
                        "path",
                        1,
                        counters.stream()
                                .mapToInt(counter -> left(battle, side, counter))
                                .max()
                                .orElseThrow())
                .oneOf(by, choices)
                .requiring(by)
                .without(mover.hidden() ? "unit" : "flag");
        String label =
                inCombat(battle) ? "Retreat or advance a counter" : mover.hidden() ? "Move a flag" : "Move a counter";
        Action action = Action.of(label, form);
        return mover.hidden() && fresh.isPresent() ? action.takenByBots() : action;
    }

    @Doc(
            "Why a counter moved. A march that is `stopped` came next to the enemy, and the counter moves no more in that phase.")
    public enum MoveKind {
        MARCH,
        STOPPED,
        COMBAT,
        AMENDED
    }

    @Doc("A counter moved. It is named by `flag` while it is hidden, and otherwise by `unit`.")
    @News(2)
    public record CounterMoved(
            Seat side, @Nullable UnitId unit, @Nullable FlagId flag, List<Hex> path, MoveKind kind)
            implements BoardEvent {
        public MapCounter counter(Battle battle) {
            return find(battle, battle.side(side), unit, flag, Sight.of(side));
        }

        @Override
        public Battle apply(Battle battle) {
            MapCounter counter = counter(battle);
            boolean remembered = kind != MoveKind.AMENDED
                    && battle.side(side).unit(counter.unit()).arm() == Arm.LEADER;
            List<Hex> trail = remembered ? Frozen.concat(counter.path(), path) : List.of(path.get(path.size() - 1));
            HexMap map = MapSystems.map(battle);
            int cost = switch (kind) {
                case MARCH -> path.size();
                case STOPPED -> map.allowance() + map.formHexes();
                case COMBAT, AMENDED -> 0;
            };
            Battle moved = MapBoard.change(
                    battle, side, army -> army.changing(counter.unit(), old -> old.moved(trail, battle.clock(), cost)));
            return cost == 0 ? moved : moved.with(moved.clock().afterMoveBy(side));
        }

        @Override
        public String summary(Battle battle) {
            String who = unit == null ? "A flag" : battle.side(side).unit(unit).name();
            return who + " (" + battle.nameOf(side) + ") " + (kind == MoveKind.AMENDED ? "was put" : "moved") + " from "
                    + counter(battle).hex() + " to " + path.get(path.size() - 1)
                    + (kind == MoveKind.STOPPED ? ", and stopped next to the enemy." : ".");
        }
    }
}
