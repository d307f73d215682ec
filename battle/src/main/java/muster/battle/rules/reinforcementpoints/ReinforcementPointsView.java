package muster.battle.rules.reinforcementpoints;

import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;
import muster.battle.Battle;
import muster.battle.Phase;
import muster.battle.RuleView;
import muster.battle.Side;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

@Doc("What one seat knows of the reinforcement points.")
public record ReinforcementPointsView(
        ReinforcementPointsSettings settings, Seat attacker, SortedMap<Seat, SidePointsView> sides)
        implements RuleView {

    @Doc("One side's reinforcement points.")
    public record SidePointsView(
            List<EntryPointView> points,

            @Doc("How often it may still dice. 0 outside its movement phase.")
            int rollsLeft,

            @Doc("The units that have just arrived, and may trade.")
            List<UnitId> mayTrade,

            @Doc("The units that wait at each point, head first. For those who know its secrets.") @Nullable
            List<List<UnitId>> queues) {}

    @Doc("A reinforcement point.")
    public record EntryPointView(
            int point,
            EntryPoint.PointEdge edge,
            Zone zone,
            @Doc("What a d6 must reach there.") int target,

            @Doc("Whether its queue is empty. Left out in set-up.") @Nullable
            Boolean empty) {}

    static ReinforcementPointsView of(Battle battle, Sight sight) {
        ReinforcementPointsSettings settings = ReinforcementPointsSettings.of(battle);
        return new ReinforcementPointsView(
                settings,
                settings.attackerIn(battle),
                Frozen.index(
                        battle.sides(),
                        Side::id,
                        side -> new SidePointsView(
                                EntryPoints.of(battle).placed(side.id()).stream()
                                        .map(at -> new EntryPointView(
                                                at.number(),
                                                at.edge(),
                                                at.zone(),
                                                settings.target(at),
                                                battle.turn() == 0 ? null : at.empty()))
                                        .toList(),
                                battle.clock().at(side.id(), Phase.MOVEMENT)
                                        ? settings.rollsPerPhase()
                                                - EntryPoints.thisGo(battle).rolls()
                                        : 0,
                                Unit.ids(TradeUnits.fresh(battle, side)),
                                sight.knows(side.id())
                                        ? IntStream.rangeClosed(1, settings.pointsEach())
                                                .mapToObj(point -> EntryPoints.queue(battle, side.id(), point))
                                                .toList()
                                        : null)));
    }
}
