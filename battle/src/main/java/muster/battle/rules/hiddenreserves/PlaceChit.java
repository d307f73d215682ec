package muster.battle.rules.hiddenreserves;

import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.Stream;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc("In your movement phase, before any move, places a deployment's next chit. Each takes one a turn.")
public record PlaceChit(
        @Range(min = 1) int deployment,
        @Doc("Changes how units will be placed.") @Nullable SortedMap<UnitId, Placement> placements)
        implements BattleCommand {

    @Override
    public void decide(Draft<Battle> draft) {
        Seat side = Checks.ownSide(draft).id();
        Deployment.March march = check(draft.play(), side, deployment).march();
        if (placements != null && !placements.isEmpty()) {
            Placement.check(placements, march == null ? List.of() : march.units());
            draft.confide(side, new PlacementsChosen(side, deployment, placements));
        }
        Chits.place(draft, side, deployment);
    }

    private static Deployment check(Battle battle, Seat side, int number) {
        Chits.requireMoment(battle, side, "place a chit");
        Deployment held = Reserves.of(battle, side).deployment(number);
        Refusal.unless(
                held.underWay(),
                "deployment-over",
                "Deployment " + number + " is already " + Words.of(held.progress()) + ".");
        Refusal.unless(
                held.lastChitTurn() < battle.turn(),
                "one-chit-a-turn",
                "Deployment " + number + " has had its chit for this turn.");
        if (held.march() == null) {
            Chits.requireFake(battle, side);
        }
        return held;
    }

    static void offer(Battle battle, Side side, Offers offers) {
        List<Deployment> due = Reserves.of(battle, side.id()).deployments().stream()
                .filter(held -> held.underWay() && Refusal.passes(() -> check(battle, side.id(), held.number())))
                .toList();
        List<Unit> units = due.stream()
                .flatMap(held -> Stream.ofNullable(held.march()))
                .flatMap(march -> march.units().stream())
                .map(side::unit)
                .toList();
        due.stream()
                .min(Comparator.comparing(held -> held.march() == null))
                .map(first -> Form.of(new PlaceChit(first.number(), null))
                        .oneOf("deployment", Choice.of(due, Deployment::number, PlaceChit::title)))
                .ifPresent(form -> offers.add("Place a chit", Placement.narrow(form, units)));
    }

    private static String title(Deployment deployment) {
        Deployment.March march = deployment.march();
        return "Deployment " + deployment.number() + (march == null ? " (a bluff)" : " (to the " + march.to() + ")");
    }

    @Doc("A side changed how a deployment's units will be placed. Secret.")
    @News(0)
    public record PlacementsChosen(Seat side, int deployment, SortedMap<UnitId, Placement> placements)
            implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return Reserves.change(
                    battle, side, deployment, held -> held.changeMarch(march -> march.placing(placements)));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " chose how deployment " + deployment + " will be placed.";
        }
    }
}
