package muster.battle.rules.hiddenreserves;

import java.util.List;
import muster.battle.Arm;
import muster.battle.Battle;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Size;
import muster.battle.Unit;
import muster.battle.Zone;
import muster.game.Draft;
import muster.game.Narration;
import muster.game.News;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.Subject;
import muster.game.form.Doc;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** The enemy general's roll at each chit. */
public final class Spotting {
    private static final int TOP_LEVEL = 3;

    private Spotting() {}

    static void roll(Draft<Battle> draft, Seat side, int number) {
        Battle battle = draft.play();
        HiddenReservesSettings settings = battle.settings(HiddenReservesSettings.class);
        if (!settings.spotting()) {
            return;
        }
        Side enemy = battle.enemyOf(side);
        int total = enemy.command()
                + draft.roll("spotting", settings.die(), 2, Subject.of(enemy.id())).stream()
                        .mapToInt(Integer::intValue)
                        .sum();
        boolean success = total >= settings.spottingTarget();
        draft.emit(new SpottingRolled(enemy.id(), number, total, settings.spottingTarget(), success));
        if (!success) {
            return;
        }
        Deployment deployment = Reserves.of(battle, side).deployment(number);
        Deployment.March march = deployment.march();
        Sighting last = deployment.sighting();
        int level = last == null || !settings.spottingAddsUp() ? 1 : Math.min(last.level() + 1, TOP_LEVEL);
        draft.emit(march == null ? new BluffExposed(side, number) : spotted(battle.side(side), number, march, level));
    }

    private static ReserveSpotted spotted(Side side, int number, Deployment.March march, int level) {
        List<Unit> units =
                march.units().stream().map(side::unit).filter(Unit::waiting).toList();
        int way = march.to().compareTo(march.at());
        return new ReserveSpotted(
                side.id(),
                number,
                level,
                march.at(),
                way == 0 ? Sighting.Heading.ENTERING : way < 0 ? Sighting.Heading.LEFT : Sighting.Heading.RIGHT,
                level < 2 ? null : units.size(),
                level < 2 ? null : units.stream().anyMatch(unit -> unit.arm() == Arm.CAVALRY),
                level < 3 ? null : units.stream().anyMatch(unit -> unit.size() == Size.LARGE),
                level < 3 ? null : units.stream().anyMatch(unit -> unit.size() == Size.SMALL));
    }

    @Doc("The general of `side` rolled to spot the other side's chit.")
    public record SpottingRolled(Seat side, int deployment, int total, int target, boolean success)
            implements SideEvent, Narration<Battle> {

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " scored " + total + " to spot deployment " + deployment + ", needing "
                    + target + ".";
        }
    }

    @Doc(
            "The enemy spotted a deployment of `side`. Level 2 adds `count` and `cavalry`, and level 3 `large` and `small`.")
    @News(2)
    public record ReserveSpotted(
            Seat side,
            int deployment,
            int level,
            Zone area,
            Sighting.Heading heading,
            @Nullable Integer count,
            @Nullable Boolean cavalry,
            @Nullable Boolean large,
            @Nullable Boolean small)
            implements SideEvent, Revelation {
        @Override
        public Battle apply(Battle battle) {
            return Reserves.change(
                    battle,
                    side,
                    deployment,
                    held -> held.with(new Sighting(level, area, heading, count, cavalry, large, small)));
        }

        @Override
        public String summary(Battle battle) {
            String way = heading == Sighting.Heading.ENTERING ? "about to enter" : "heading " + Words.of(heading);
            String strength = count == null ? "" : ": " + Words.count(count, "unit") + ", " + any(cavalry, "cavalry");
            String sizes = large == null ? "" : ", " + any(large, "large") + ", " + any(small, "small");
            return "Deployment " + deployment + " of " + battle.nameOf(side) + " was spotted in the " + area + ", "
                    + way + strength + sizes + ".";
        }

        private static String any(@Nullable Boolean some, String kind) {
            return (Boolean.TRUE.equals(some) ? "some " : "none ") + kind;
        }
    }

    @Doc("A deployment was spotted to be a bluff, and is over. It says nothing of the real reserves.")
    @News(2)
    public record BluffExposed(Seat side, int deployment) implements SideEvent, Revelation {
        @Override
        public Battle apply(Battle battle) {
            return Reserves.change(battle, side, deployment, held -> held.with(Deployment.Progress.EXPOSED));
        }

        @Override
        public String summary(Battle battle) {
            return "Deployment " + deployment + " of " + battle.nameOf(side) + " was exposed as a bluff.";
        }
    }
}
