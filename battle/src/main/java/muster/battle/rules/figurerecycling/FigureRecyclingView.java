package muster.battle.rules.figurerecycling;

import java.util.List;
import java.util.SortedMap;
import muster.battle.Battle;
import muster.battle.RuleView;
import muster.battle.UnitId;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Frozen;

@Doc("What one seat knows of the killed figures.")
public record FigureRecyclingView(
        FigureRecyclingSettings settings,

        @Doc("The recycling sides whose secrets this seat knows.")
        SortedMap<Seat, FigurePileView> sides)
        implements RuleView {
    @Doc("A side's killed figures that are in no unit yet, and the units that stand ready.")
    public record FigurePileView(int men, int officers, List<UnitId> ready) {}

    static FigureRecyclingView of(Battle battle, FigureRecyclingSettings settings, Sight sight) {
        List<Seat> known = settings.sides().stream().filter(sight::knows).toList();
        return new FigureRecyclingView(settings, Frozen.index(known, side -> side, side -> {
            FigurePile pile = FigurePiles.of(battle, side);
            return new FigurePileView(pile.men(), pile.officers(), FigurePiles.ready(battle, side));
        }));
    }
}
