package muster.battle.setup;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.BattleEvent;
import muster.battle.Checks;
import muster.battle.Clock;
import muster.battle.Offers;
import muster.battle.Question;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.battle.clock.Turns;
import muster.battle.units.HeldUnits;
import muster.game.Action;
import muster.game.Draft;
import muster.game.News;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Words;

@Doc("Ends your set-up. When both sides are ready, the units that no system holds go on the table and turn 1 starts.")
public record Ready() implements BattleCommand {
    @Override
    public void decide(Draft<Battle> draft) {
        Seat side = Checks.ownSide(draft).id();
        check(draft.play(), side);
        draft.emit(new SideReady(side));
        if (draft.play().enemyOf(side).ready()) {
            start(draft);
        }
    }

    private static void start(Draft<Battle> draft) {
        draft.emit(new BattleStarted());
        draft.play().systems().forEach(system -> system.onStart(draft));
        for (Side side : draft.play().sides()) {
            draft.play().systems().forEach(system -> system.onDeployment(draft, side.id()));
            List<Unit> free = HeldUnits.free(draft.play(), draft.play().side(side.id()), "");
            if (!free.isEmpty()) {
                draft.emit(new UnitsDeployed(side.id(), Unit.ids(free)));
            }
        }
        Turns.startNext(draft);
    }

    private static void check(Battle battle, Seat side) {
        Checks.settingUp(battle, side);
        Checks.noQuestionFor(battle, side, Question.pending(battle));
    }

    public static void offer(Battle battle, Side side, Offers offers) {
        offers.addIf(
                () -> check(battle, side.id()), Action.of("Ready", new Ready()).takenByBots());
    }

    @Doc("A side finished its set-up.")
    @News(0)
    public record SideReady(Seat side) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return battle.changeSide(side, Side::readied);
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " finished setting up.";
        }
    }

    @Doc("Both sides are ready.")
    public record BattleStarted() implements BattleEvent {
        @Override
        public Battle apply(Battle battle) {
            return battle.with(battle.clock().stopped(Clock.Stage.FIGHTING, 0));
        }

        @Override
        public String summary(Battle battle) {
            return "The battle started.";
        }
    }

    @Doc("A side's opening line went on the table.")
    @News(2)
    public record UnitsDeployed(Seat side, List<UnitId> units) implements SideEvent, Revelation {
        private static final int MOST_NAMED = 24;

        @Override
        public Battle apply(Battle battle) {
            return battle.changeUnits(side, units, Unit::deployed);
        }

        @Override
        public String summary(Battle battle) {
            Side army = battle.side(side);
            Set<UnitId> deployed = new HashSet<>(units);
            List<Unit> line = army.units(unit -> deployed.contains(unit.id()));
            // A campaign's elements are all named after their army.
            boolean named = line.size() <= MOST_NAMED && !battle.ofArmies();
            Map<String, List<Unit>> places = new LinkedHashMap<>();
            Stream.of(Zone.values()).forEach(zone -> places.put(heading(zone), new ArrayList<>()));
            line.forEach(unit -> places.computeIfAbsent(placeOf(battle, unit), place -> new ArrayList<>())
                    .add(unit));
            return places.entrySet().stream()
                    .filter(place -> !place.getValue().isEmpty())
                    .map(place -> place.getKey() + ": "
                            + (named
                                    ? Words.list(place.getValue(), Unit::name)
                                    : Words.count(place.getValue().size(), "unit"))
                            + ".")
                    .collect(Collectors.joining(" ", army.name() + " deployed. ", ""));
        }

        private String placeOf(Battle battle, Unit unit) {
            return battle.systems().stream()
                    .flatMap(system -> system.placeOf(battle, side, unit).stream())
                    .findFirst()
                    .orElse(heading(unit.zone()));
        }

        private static String heading(Zone zone) {
            return switch (zone) {
                case LEFT -> "Left";
                case CENTRE -> "Centre";
                case RIGHT -> "Right";
            };
        }
    }
}
