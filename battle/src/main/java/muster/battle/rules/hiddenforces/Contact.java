package muster.battle.rules.hiddenforces;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import muster.battle.Battle;
import muster.battle.Side;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.operational.BoardEvent;
import muster.battle.operational.FlagId;
import muster.battle.operational.Flags;
import muster.battle.operational.Hex;
import muster.battle.operational.MapBoard;
import muster.battle.operational.MapCounter;
import muster.battle.operational.MoveCounter;
import muster.game.Draft;
import muster.game.News;
import muster.game.PlayEvent;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.form.Doc;

/** Turns up the flags that are next to the enemy. */
public final class Contact {
    private Contact() {}

    static void after(Draft<Battle> draft, PlayEvent<Battle> event) {
        // New flags are announced before any is turned up, and turning one up brings no other into contact.
        if (draft.play().inSetup() || event instanceof Flags.FlagsAssigned || event instanceof ForceRevealed) {
            return;
        }
        if (event instanceof MoveCounter.CounterMoved moved) {
            alongPath(draft, moved);
        }
        for (Side side : draft.play().sides()) {
            Set<Hex> enemy = MapBoard.enemyHexes(draft.play(), side.id());
            Set<UnitId> known = new HashSet<>(Unit.ids(side.units(Unit::seen)));
            reveal(draft, side.id(), counter -> counter.hex().touches(enemy) || known.contains(counter.unit()));
        }
    }

    /** A counter that doesn't stop at contact still sees, and is seen by, all that it passes. */
    private static void alongPath(Draft<Battle> draft, MoveCounter.CounterMoved moved) {
        Set<Hex> path = new HashSet<>(moved.path());
        Set<Hex> enemy = MapBoard.enemyHexes(draft.play(), moved.side());
        if (path.stream().anyMatch(hex -> hex.touches(enemy))) {
            reveal(draft, moved.side(), counter -> Objects.equals(counter.flag(), moved.flag()));
            reveal(
                    draft,
                    draft.play().enemyOf(moved.side()).id(),
                    counter -> counter.hex().touches(path));
        }
    }

    private static void reveal(Draft<Battle> draft, Seat side, Predicate<MapCounter> which) {
        for (MapCounter counter : MapBoard.of(draft.play(), side).counters()) {
            FlagId flag = counter.flag();
            if (flag != null
                    && which.test(counter)
                    && MapBoard.of(draft.play(), side).counters().contains(counter)) {
                draft.emit(new ForceRevealed(side, flag, counter.unit(), counter.hex()));
            }
        }
    }

    @Doc("A flag was turned up.")
    @News(2)
    public record ForceRevealed(Seat side, FlagId flag, UnitId unit, Hex hex) implements BoardEvent, Revelation {
        @Override
        public Battle apply(Battle battle) {
            return MapBoard.change(
                    battle.changeUnit(side, unit, Unit::shown),
                    side,
                    army -> army.changing(unit, counter -> counter.under(null)));
        }

        @Override
        public String summary(Battle battle) {
            return "A flag in " + hex + " proved to be " + battle.nameOf(side, unit) + ".";
        }
    }
}
