package muster.battle.rules.figurerecycling;

import java.util.List;
import muster.battle.Battle;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Recycler;
import muster.battle.RuleSystem;
import muster.battle.RuleView;
import muster.battle.SettingsCheck;
import muster.battle.Side;
import muster.battle.Trait;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.units.Casualties.LossTaken;
import muster.game.Action;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.Listed;
import muster.game.PlayEvent;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Form;
import muster.game.form.Frozen;

/** An attack that never runs out of men. */
@Listed(
        name = "Figure recycling",
        summary = "A side's killed figures collect, and every 15 men and 1 officer make a new unit."
                + " Once two stand ready, they may enter.",
        scenarios = "mission-walls")
public final class FigureRecycling extends RuleSystem<FigureRecyclingSettings, FigurePiles> implements Recycler {
    public FigureRecycling() {
        super(
                "figure-recycling",
                FigureRecyclingSettings.class,
                FigurePiles.class,
                FigureRecyclingView.class,
                ReportFigureLoss.class,
                Collecting.class,
                EnterRecycled.class,
                SetFigures.class);
    }

    @Override
    public List<Trait<?>> traits() {
        return List.of(Officers.TRAIT);
    }

    @Override
    public boolean createsUnits() {
        return true;
    }

    @Override
    public FigurePiles start(Battle battle) {
        return new FigurePiles(Frozen.index(settings(battle).sides(), side -> side, side -> FigurePile.EMPTY));
    }

    @Override
    public void check(Battle battle, Faults faults) {
        List<Seat> sides = settings(battle).sides();
        faults.trying("/sides", () -> Checks.distinct(sides));
        for (int i = 0; i < sides.size(); i++) {
            SettingsCheck.side(battle, sides.get(i), "/sides/" + i, faults)
                    .ifPresent(side -> NewUnits.check(battle, side, faults));
        }
    }

    @Override
    public List<UnitId> holds(Battle battle, Side side) {
        return FigurePiles.of(battle, side.id()).ready();
    }

    @Override
    public List<UnitId> recycles(Battle battle, Side side) {
        return FigurePiles.recycles(battle, side.id()) ? Unit.ids(side.units()) : List.of();
    }

    @Override
    public void after(Draft<Battle> draft, PlayEvent<Battle> event) {
        if (event instanceof LossTaken loss && FigurePiles.recycles(draft.play(), loss.side())) {
            Collecting.collect(draft, loss);
        }
    }

    @Override
    public void offer(Battle battle, Side side, Offers offers) {
        EnterRecycled.offer(battle, side, offers);
    }

    @Override
    public Action widen(Battle battle, Side side, Action action) {
        return ReportFigureLoss.widen(battle, action);
    }

    @Override
    public List<Form> amendments(Battle battle, Side side, Sight sight) {
        return SetFigures.forms(battle, side, sight);
    }

    @Override
    public RuleView view(Battle battle, Sight sight) {
        return FigureRecyclingView.of(battle, settings(battle), sight);
    }
}
