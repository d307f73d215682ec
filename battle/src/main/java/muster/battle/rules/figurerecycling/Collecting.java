package muster.battle.rules.figurerecycling;

import java.util.List;
import muster.battle.Battle;
import muster.battle.SideEvent;
import muster.battle.UnitId;
import muster.battle.UnitSetup;
import muster.battle.units.Arrivals;
import muster.battle.units.Casualties.LossTaken;
import muster.game.Draft;
import muster.game.News;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Words;

/** Gathers killed figures, and makes units of them. */
public final class Collecting {
    /** The server's limit on a roster. Past it, figures stay in the pile. */
    private static final int MOST_UNITS = 1_000;

    private Collecting() {}

    static void collect(Draft<Battle> draft, LossTaken loss) {
        ReportFigureLoss.kill(draft, loss.side(), loss.unit(), Officers.alsoKilled(draft, loss));
        draft.confide(loss.side(), new FiguresCollected(loss.side(), loss.amount()));
        makeUnits(draft, loss.side());
    }

    static void makeUnits(Draft<Battle> draft, Seat side) {
        Battle battle = draft.play();
        FigureRecyclingSettings settings = battle.settings(FigureRecyclingSettings.class);
        FigurePile pile = FigurePiles.of(battle, side);
        int count = Math.min(
                settings.fullUnits(pile), MOST_UNITS - battle.side(side).units().size());
        if (count <= 0) {
            return;
        }
        List<UnitSetup> units = NewUnits.next(battle, battle.side(side), count);
        Arrivals.raise(draft, side, units);
        for (int made = 1; made <= count; made++) {
            boolean discard = made == count && !settings.carryOver();
            int men = discard ? 0 : pile.men() - made * settings.menPerUnit();
            int officers = discard ? 0 : pile.officers() - made * settings.officersPerUnit();
            draft.confide(side, new UnitRecycled(side, units.get(made - 1).id(), men, officers));
        }
    }

    static String inWords(int men, int officers) {
        return men + (men == 1 ? " man" : " men") + " and " + Words.count(officers, "officer");
    }

    @Doc("Killed figures, officers included, joined a side's pile. Secret.")
    @News(0)
    public record FiguresCollected(Seat side, int figures) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return FigurePiles.change(battle, side, pile -> pile.adding(figures));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " collected " + Words.count(figures, "killed figure") + ".";
        }
    }

    @Doc("Killed figures made a new unit, which stands ready off the table. Secret.")
    public record UnitRecycled(Seat side, UnitId unit, int menLeft, int officersLeft) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return FigurePiles.change(battle, side, pile -> pile.making(unit).holding(menLeft, officersLeft));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " made " + battle.side(side).unit(unit).name() + " of killed figures, leaving "
                    + inWords(menLeft, officersLeft) + ".";
        }
    }
}
