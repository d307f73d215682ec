package muster.battle.rules.reinforcementpoints;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Question;
import muster.battle.SideEvent;
import muster.battle.Zone;
import muster.game.Action;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

@Doc("Places your next reinforcement point. The sides take turns, and only the attacker may use a flank.")
public record PlaceReinforcementPoint(
        EntryPoint.PointEdge edge,

        @Doc("Where along the rear edge: the centre, if left out. A flank point is in that flank's zone.") @Nullable
        Zone zone)
        implements BattleCommand {

    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Seat side = Checks.ownSide(draft).id();
        Checks.notEnded(battle);
        Refusal.unless(!allPlaced(battle, side), "points-all-placed", "You have placed all your reinforcement points.");
        Refusal.unless(
                placer(battle).equals(side),
                "not-your-placing",
                "The sides take turns to place their points, and "
                        + battle.enemyOf(side).name() + " is next.");
        Refusal.unless(
                edges(battle, side).contains(edge),
                "rear-edge-only",
                "The defender's points must be on its rear edge.");
        Zone where = switch (edge) {
            case REAR -> requireNonNullElse(zone, Zone.CENTRE);
            case LEFT_FLANK -> Zone.LEFT;
            case RIGHT_FLANK -> Zone.RIGHT;
        };
        Refusal.unless(
                zone == null || zone == where,
                "zone-off-flank",
                "A point on the " + where + " flank can't be in the " + zone + ".");
        draft.emit(new ReinforcementPointPlaced(side, count(battle, side) + 1, edge, where));
        EmptyQueues.declare(draft);
    }

    private static int count(Battle battle, Seat side) {
        return EntryPoints.of(battle).placed(side).size();
    }

    static boolean allPlaced(Battle battle, Seat side) {
        return count(battle, side) >= ReinforcementPointsSettings.of(battle).pointsEach();
    }

    /** Whose turn it is, while points remain. */
    static Seat placer(Battle battle) {
        ReinforcementPointsSettings settings = ReinforcementPointsSettings.of(battle);
        Seat attacker = settings.attackerIn(battle);
        Seat first = settings.defenderPlacesFirst() ? battle.enemyOf(attacker).id() : attacker;
        Seat second = battle.enemyOf(first).id();
        return count(battle, first) > count(battle, second) ? second : first;
    }

    private static List<EntryPoint.PointEdge> edges(Battle battle, Seat side) {
        return side.equals(ReinforcementPointsSettings.of(battle).attackerIn(battle))
                ? List.of(EntryPoint.PointEdge.values())
                : List.of(EntryPoint.PointEdge.REAR);
    }

    static Optional<Question> question(Battle battle) {
        Seat side = placer(battle);
        if (allPlaced(battle, side)) {
            return Optional.empty();
        }
        List<EntryPoint.PointEdge> edges = edges(battle, side);
        int placed = count(battle, side);
        // The example spreads the points: along the rear, and onto the flanks for a side that may.
        EntryPoint.PointEdge edge = edges.get(placed % edges.size());
        Zone zone = edges.size() > 1 ? null : placed % 2 == 0 ? Zone.LEFT : Zone.RIGHT;
        Form form = Form.of(new PlaceReinforcementPoint(edge, zone)).oneOf("edge", Choice.words(edges));
        return Optional.of(new Question(
                side, "place reinforcement point " + (placed + 1), Action.of("Place a reinforcement point", form)));
    }

    @Doc("A side placed a reinforcement point.")
    public record ReinforcementPointPlaced(Seat side, int point, EntryPoint.PointEdge edge, Zone zone)
            implements SideEvent {
        private EntryPoint placed() {
            return new EntryPoint(point, edge, zone, false);
        }

        @Override
        public Battle apply(Battle battle) {
            return EntryPoints.changePoints(battle, side, points -> Frozen.plus(points, placed()));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " placed reinforcement " + placed().title() + ".";
        }
    }
}
