package muster.battle.rules.figurerecycling;

import muster.battle.Arm;
import muster.battle.Battle;
import muster.battle.Trait;
import muster.battle.Unit;
import muster.battle.units.Casualties.LossTaken;
import muster.game.Addressed;
import muster.game.Draft;
import muster.game.RuleChange;
import muster.game.Seat;

/** How many of a unit's figures are officers. */
final class Officers {
    static final Trait<Integer> TRAIT =
            Trait.whole("officers", 0, 100_000).optional().since(RuleChange.UNITS_HAVE_OFFICERS);

    private Officers() {}

    /** A leader is all officers. Any other unit has a new unit's, for each new unit that its figures would make, and at least once. */
    private static int atFirst(FigureRecyclingSettings settings, Unit unit) {
        int figures = unit.listed().strength();
        int companies = Math.max(1, figures / (settings.menPerUnit() + settings.officersPerUnit()));
        return TRAIT.find(unit).orElse(unit.arm() == Arm.LEADER ? figures : companies * settings.officersPerUnit());
    }

    /** Whether the side's units have a known number, as those of a side that doesn't recycle have not. */
    static boolean counted(Battle battle, Seat side) {
        return battle.uses(RuleChange.UNITS_HAVE_OFFICERS) && FigurePiles.recycles(battle, side);
    }

    static int left(Battle battle, Seat side, Unit unit) {
        int lost = FigurePiles.of(battle, side).officersLost().getOrDefault(unit.id(), 0);
        return Math.max(0, atFirst(battle.settings(FigureRecyclingSettings.class), unit) - lost);
    }

    /** A unit's last figures are its officers, so one that is destroyed gives them all.  */
    static int alsoKilled(Draft<Battle> draft, LossTaken loss) {
        Battle battle = draft.play();
        Unit unit = battle.side(loss.side()).unit(loss.unit());
        boolean asMen = unit.arm() == Arm.LEADER
                && !battle.settings(FigureRecyclingSettings.class).leadersAreOfficers();
        return asMen || !counted(battle, loss.side())
                ? 0
                : Math.min(menLost(draft, loss), Math.max(0, left(battle, loss.side(), unit) - loss.left()));
    }

    /** Those of the unit's losses in this entry that aren't yet known for officers. */
    private static int menLost(Draft<Battle> draft, LossTaken loss) {
        int men = 0;
        for (Addressed told : draft.events()) {
            if (told.event() instanceof LossTaken taken
                    && taken.side().equals(loss.side())
                    && taken.unit().equals(loss.unit())) {
                men += taken.amount();
            } else if (told.event() instanceof ReportFigureLoss.OfficersKilled killed
                    && killed.side().equals(loss.side())
                    && killed.unit().equals(loss.unit())) {
                men -= killed.officers();
            }
        }
        return men;
    }
}
