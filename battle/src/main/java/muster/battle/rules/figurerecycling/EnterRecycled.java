package muster.battle.rules.figurerecycling;

import java.util.List;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Phase;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.battle.units.Arrivals;
import muster.game.Action;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc("In your command phase, brings on all the recycled units that stand ready, if there are enough.")
public record EnterRecycled(
        @Doc("The centre, if not given.") @Nullable Zone zone) implements BattleCommand {
    @Override
    public void decide(Draft<Battle> draft) {
        Seat side = Checks.ownSide(draft).id();
        List<UnitId> ready = checked(draft.play(), side);
        draft.emit(new RecycledUnitsReleased(side, ready));
        Arrivals.bringOn(
                draft,
                side,
                ready,
                draft.play().settings(FigureRecyclingSettings.class).where(),
                zone);
    }

    private static List<UnitId> checked(Battle battle, Seat side) {
        FigurePiles.requireRecycles(battle, side);
        Checks.inPhase(battle, side, Phase.COMMAND, "bring on recycled units");
        List<UnitId> ready = FigurePiles.ready(battle, side);
        int needed = battle.settings(FigureRecyclingSettings.class).unitsToEnter();
        Refusal.unless(
                ready.size() >= needed,
                "too-few-recycled",
                "It takes " + Words.count(needed, "full unit") + " to enter, and you have " + ready.size() + " ready.");
        return ready;
    }

    static void offer(Battle battle, Side side, Offers offers) {
        offers.addIf(
                () -> checked(battle, side.id()),
                Action.of("Bring on the recycled units", new EnterRecycled(Zone.CENTRE))
                        .takenByBots());
    }

    @Doc("A side sent in its recycled units. `UnitsArrived` follows.")
    @News(0)
    public record RecycledUnitsReleased(Seat side, List<UnitId> units) implements SideEvent, Revelation {
        @Override
        public Battle apply(Battle battle) {
            return FigurePiles.change(battle, side, pile -> pile.releasing(units));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " sent in " + Words.count(units.size(), "recycled unit") + ".";
        }
    }
}
