package muster.battle.rules.reinforcementpoints;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import muster.battle.Battle;
import muster.battle.Offers;
import muster.battle.Question;
import muster.battle.RuleSystem;
import muster.battle.RuleView;
import muster.battle.SettingsCheck;
import muster.battle.Side;
import muster.battle.Trait;
import muster.battle.UnitId;
import muster.battle.setup.Enlist.UnitsEnlisted;
import muster.battle.units.MoveUnit.UnitMoved;
import muster.battle.units.SetUnit.UnitAmended;
import muster.game.Better;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.Listed;
import muster.game.PlayEvent;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Frozen;

/** Most of each army queues behind points on the table's edge. */
@Listed(
        name = "Reinforcement points",
        summary = "Each side starts with 10 army points, queues the rest at two points on the table's edge, and dices"
                + " twice a turn to bring them on. An enemy who reaches a point can cut its queue.",
        scenarios = "race-for-the-crossroads")
public final class ReinforcementPoints extends RuleSystem<ReinforcementPointsSettings, EntryPoints> {
    static final String ID = "reinforcement-points";
    static final Trait<Integer> POINTS = Trait.whole("points", 0, 100_000);

    public ReinforcementPoints() {
        super(
                ID,
                ReinforcementPointsSettings.class,
                EntryPoints.class,
                ReinforcementPointsView.class,
                PlaceReinforcementPoint.class,
                QueueUnits.class,
                RollReinforcement.class,
                TradeUnits.class,
                ExitAtPoint.class,
                EmptyQueues.class);
    }

    @Override
    public List<Trait<?>> traits() {
        return List.of(POINTS);
    }

    @Override
    public EntryPoints start(Battle battle) {
        return new EntryPoints(
                Frozen.index(battle.sides(), Side::id, side -> List.of()),
                Frozen.index(battle.sides(), Side::id, side -> List.of()),
                new EntryPoints.PhaseDicing(0, 0, 0, List.of()));
    }

    @Override
    public void check(Battle battle, Faults faults) {
        Seat attacker = settings(battle).attacker();
        if (attacker != null) {
            SettingsCheck.side(battle, attacker, "/attacker", faults);
        }
    }

    @Override
    public List<UnitId> holds(Battle battle, Side side) {
        return state(battle).queued(side.id());
    }

    @Override
    public void onTurnStart(Draft<Battle> draft) {
        EmptyQueues.declare(draft);
    }

    @Override
    public void after(Draft<Battle> draft, PlayEvent<Battle> event) {
        if (event instanceof UnitsEnlisted enlisted) {
            QueueUnits.clear(draft, enlisted.side());
        } else if (event instanceof UnitMoved moved) {
            TradeUnits.lapse(draft, moved.side(), moved.unit());
        } else if (event instanceof UnitAmended) {
            EmptyQueues.declare(draft);
        }
    }

    @Override
    public List<Question> questions(Battle battle) {
        List<Question> questions = new ArrayList<>();
        PlaceReinforcementPoint.question(battle).ifPresent(questions::add);
        battle.sides().forEach(side -> QueueUnits.question(battle, side).ifPresent(questions::add));
        return questions;
    }

    @Override
    public void offer(Battle battle, Side side, Offers offers) {
        QueueUnits.offer(battle, side, offers);
        RollReinforcement.offer(battle, side, offers);
        offers.reports(TradeUnits::offer, ExitAtPoint::offer);
    }

    @Override
    public RuleView view(Battle battle, Sight sight) {
        return ReinforcementPointsView.of(battle, sight);
    }

    @Override
    public Map<String, Better> betterFaces() {
        return Map.of("reinforcement", Better.HIGH);
    }

    @Override
    public Map<String, String> rollLabels() {
        return Map.of("reinforcement", "a reinforcement of {}");
    }
}
