package muster.battle.units;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import muster.battle.Battle;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Status;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.game.Audience;
import muster.game.Change;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;
import muster.game.form.Words;
import muster.game.why.Overwriting;
import org.jspecify.annotations.Nullable;

@Doc(
        "Sets a unit's state right. What is left out stays. A strength of 0 destroys it, and its losses follow its strength.")
public record SetUnit(
        Seat side,
        UnitId unit,
        @Nullable Status status,
        @Range(max = 100_000) @Nullable Integer strength,
        @Nullable Zone zone)
        implements Change<Battle> {
    @Override
    public void make(Draft<Battle> draft) {
        Refusal.unless(
                !draft.play().inSetup(), "wrong-stage", "In set-up, a side puts its own roster right with 'enlist'.");
        Side army = draft.play().side(side);
        Unit old = army.unit(unit, draft.sight());
        int left = strength != null ? strength : strengthFor(old);
        Status standing = status != null
                ? status
                : left == 0 ? Status.DESTROYED : old.strength() == 0 ? Status.ON_TABLE : old.status();
        Refusal.unless(
                (left == 0) == (standing == Status.DESTROYED),
                "unit-at-odds",
                "A unit is destroyed exactly when its strength is 0.");
        boolean seen = old.seen() || (standing == Status.ON_TABLE && !old.onTable());
        draft.emit(
                new UnitAmended(side, unit, standing, left, requireNonNullElse(zone, old.zone()), seen),
                seen ? Audience.ALL : Audience.of(side));
    }

    private int strengthFor(Unit old) {
        if (status == Status.DESTROYED) {
            return 0;
        }
        return status != null && old.strength() == 0 ? old.listed().strength() : old.strength();
    }

    public static List<Form> forms(Battle battle, Side side, Sight sight) {
        List<Unit> known = side.knownTo(sight);
        if (battle.inSetup() || known.isEmpty()) {
            return List.of();
        }
        Unit first = known.get(0);
        return List.of(
                Form.of(new SetUnit(side.id(), first.id(), null, first.listed().strength(), null))
                        .titled("A unit of " + side.name())
                        .oneOf("unit", Unit.choices(known)));
    }

    @Doc("The umpire set a unit's state right.")
    @News(2)
    public record UnitAmended(Seat side, UnitId unit, Status status, int strength, Zone zone, boolean seen)
            implements SideEvent, Revelation, Overwriting {
        @Override
        public Battle apply(Battle battle) {
            return battle.changeUnit(side, unit, old -> {
                Unit set = old.losing(old.strength() - strength).with(status).in(zone);
                return seen ? set.shown() : set;
            });
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side, unit) + " is now " + Words.of(status) + ", in the " + zone
                    + ", with a strength of " + strength + ".";
        }
    }
}
