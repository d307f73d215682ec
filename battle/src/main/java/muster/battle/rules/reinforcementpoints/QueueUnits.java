package muster.battle.rules.reinforcementpoints;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Question;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.units.HeldUnits;
import muster.game.Action;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.SecretChoice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;
import muster.game.form.Words;

@Doc("In set-up, secretly queues the units that don't start on the table. It replaces any earlier choice.")
public record QueueUnits(
        @Doc("A list for each of your points, from point 1, with the first to arrive at its head.") @Range(max = 10)
        List<List<UnitId>> queues)
        implements BattleCommand, SecretChoice {

    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Side side = Checks.ownSide(draft);
        Checks.settingUp(battle, side.id());
        ReinforcementPointsSettings settings = ReinforcementPointsSettings.of(battle);
        Refusal.unless(
                queues.size() <= settings.pointsEach(),
                "too-many-queues",
                "You have " + Words.count(settings.pointsEach(), "reinforcement point") + ", so you can't form "
                        + queues.size() + " queues.");
        List<UnitId> queued = queues.stream().flatMap(List::stream).toList();
        Checks.distinct(queued);
        Set<UnitId> free = new HashSet<>(Unit.ids(free(battle, side)));
        for (UnitId id : queued) {
            if (!free.contains(side.unit(id).id())) {
                throw HeldUnits.taken(battle, side, id, ReinforcementPoints.ID);
            }
        }
        int starting = startingPoints(battle, side, queued);
        Refusal.unless(
                starting <= settings.startingPoints(),
                "too-many-points",
                "A side may start with " + settings.startingPoints() + " army points on the table, not " + starting
                        + ".");
        draft.confide(side.id(), new UnitsQueued(side.id(), queues));
    }

    private static List<Unit> free(Battle battle, Side side) {
        return HeldUnits.free(battle, side, ReinforcementPoints.ID);
    }

    /** A unit that another system raised has no price. */
    private static int price(Unit unit) {
        return ReinforcementPoints.POINTS.find(unit).orElse(0);
    }

    private static int startingPoints(Battle battle, Side side, List<UnitId> queued) {
        Set<UnitId> behind = new HashSet<>(queued);
        return free(battle, side).stream()
                .filter(unit -> !behind.contains(unit.id()))
                .mapToInt(QueueUnits::price)
                .sum();
    }

    static void clear(Draft<Battle> draft, Seat side) {
        if (!EntryPoints.of(draft.play()).queued(side).isEmpty()) {
            draft.confide(side, new UnitsQueued(side, List.of()));
        }
    }

    static Optional<Question> question(Battle battle, Side side) {
        if (!Refusal.passes(() -> Checks.settingUp(battle, side.id()))) {
            return Optional.empty();
        }
        int most = ReinforcementPointsSettings.of(battle).startingPoints();
        if (startingPoints(battle, side, EntryPoints.of(battle).queued(side.id())) > most) {
            return Optional.of(new Question(
                    side.id(), "queue all but " + most + " army points of its units", action(battle, side)));
        }
        // A player can't be ready while he waits his turn to place, and may rearrange his queues meanwhile.
        // A bot would do that for ever, and it places as soon as its turn comes.
        boolean waits = !side.bot()
                && !PlaceReinforcementPoint.allPlaced(battle, side.id())
                && !PlaceReinforcementPoint.placer(battle).equals(side.id());
        return waits
                ? Optional.of(new Question(
                        side.id(),
                        "place its next reinforcement point, after "
                                + battle.enemyOf(side.id()).name(),
                        action(battle, side)))
                : Optional.empty();
    }

    /** When no question lists it already. */
    static void offer(Battle battle, Side side, Offers offers) {
        if (Refusal.passes(() -> Checks.settingUp(battle, side.id()))
                && question(battle, side).isEmpty()) {
            offers.add(action(battle, side));
        }
    }

    /** The example fills the table from the top of the roster, and deals the rest out among the points. */
    private static Action action(Battle battle, Side side) {
        ReinforcementPointsSettings settings = ReinforcementPointsSettings.of(battle);
        List<List<UnitId>> dealt = Stream.<List<UnitId>>generate(ArrayList::new)
                .limit(settings.pointsEach())
                .toList();
        List<Unit> free = free(battle, side);
        int room = settings.startingPoints();
        int next = 0;
        for (Unit unit : free) {
            if (price(unit) <= room) {
                room -= price(unit);
            } else {
                dealt.get(next++ % dealt.size()).add(unit.id());
            }
        }
        return Action.of(
                "Queue units",
                Form.of(new QueueUnits(dealt))
                        .between("queues", 0, settings.pointsEach())
                        .oneOf("queues/*/*", Unit.choices(free)));
    }

    @Doc("A side formed its queues, from point 1. Secret.")
    @News(0)
    public record UnitsQueued(Seat side, List<List<UnitId>> queues) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return EntryPoints.withQueues(battle, side, queues);
        }

        @Override
        public String summary(Battle battle) {
            List<String> parts = IntStream.range(0, queues.size())
                    .filter(i -> !queues.get(i).isEmpty())
                    .mapToObj(i -> battle.side(side).names(queues.get(i)) + " at point " + (i + 1))
                    .toList();
            return battle.nameOf(side) + " queued " + (parts.isEmpty() ? "no units" : String.join("; ", parts)) + ".";
        }
    }
}
