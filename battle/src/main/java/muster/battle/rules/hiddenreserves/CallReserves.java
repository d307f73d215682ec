package muster.battle.rules.hiddenreserves;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.battle.units.Arrivals;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.SecretChoice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc("In your movement phase, before any move, announces a deployment and places its first chit.")
public record CallReserves(
        @Doc("The wing where they are to deploy. A bluff needs none.") @Nullable
        Zone to,

        @Doc("All that still wait, if not given.") @Range(min = 1) @Nullable
        List<UnitId> units,

        @Doc("By unit. The default is `rear`.") @Nullable SortedMap<UnitId, Placement> placements,
        @Doc("Spends a fake chit on a bluff.") @Nullable Boolean fake)
        implements BattleCommand, SecretChoice {

    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Seat side = Checks.ownSide(draft).id();
        check(battle, side);
        int number = Reserves.of(battle, side).deployments().size() + 1;
        Optional<ReserveCalled> real =
                Boolean.TRUE.equals(fake) ? bluff(battle, side) : Optional.of(call(battle, side, number));
        draft.emit(new DeploymentAnnounced(side, number));
        real.ifPresent(called -> draft.confide(side, called));
        Chits.place(draft, side, number);
    }

    private Optional<ReserveCalled> bluff(Battle battle, Seat side) {
        Chits.requireFake(battle, side);
        Refusal.unless(
                units == null && placements == null,
                "bluff-has-no-units",
                "A bluff moves no units: leave 'units' and 'placements' out.");
        return Optional.empty();
    }

    private ReserveCalled call(Battle battle, Seat side, int number) {
        if (to == null) {
            throw Refusal.of("wing-needed", "Say where the reserve is to deploy: 'to' is left, centre or right.");
        }
        List<UnitId> waiting = waiting(battle, side);
        Refusal.unless(!waiting.isEmpty(), "no-reserves", "You have no units waiting in reserve.");
        List<UnitId> called = requireNonNullElse(units, waiting);
        Checks.distinct(called);
        called.forEach(unit -> Refusal.unless(
                waiting.contains(unit), "not-in-reserve", "'" + unit + "' is not waiting in your reserve."));
        SortedMap<UnitId, Placement> placed = requireNonNullElse(placements, Frozen.noMap());
        Placement.check(placed, called);
        return new ReserveCalled(side, number, called, Reserves.of(battle, side).area(), to, placed);
    }

    private static List<UnitId> waiting(Battle battle, Seat side) {
        return Arrivals.waiting(battle, side, Reserves.of(battle, side).waiting());
    }

    private static void check(Battle battle, Seat side) {
        Chits.requireMoment(battle, side, "call reserves");
        boolean busy = Reserves.of(battle, side).deployments().stream().anyMatch(Deployment::marching);
        Refusal.unless(
                !busy || battle.settings(HiddenReservesSettings.class).severalDeployments(),
                "deployment-under-way",
                "In this battle only one deployment may be under way at a time.");
    }

    static void offer(Battle battle, Side side, Offers offers) {
        if (!Refusal.passes(() -> check(battle, side.id()))) {
            return;
        }
        List<Unit> waiting = side.units(waiting(battle, side.id()));
        if (!waiting.isEmpty()) {
            Form form = Form.of(new CallReserves(Reserves.of(battle, side.id()).area(), null, null, null))
                    .requiring("to")
                    .oneOf("units/*", Unit.choices(waiting))
                    .between("units", 1, waiting.size())
                    .without("fake");
            offers.add("Call reserves", Placement.narrow(form, waiting));
        }
        if (Refusal.passes(() -> Chits.requireFake(battle, side.id()))) {
            Form form = Form.of(new CallReserves(null, null, null, true))
                    .only("fake", true, "A bluff")
                    .requiring("fake");
            offers.add("Bluff a deployment", form.without("units").without("placements"));
        }
    }

    @Doc("A side announced a deployment, which may be a bluff.")
    @News(0)
    public record DeploymentAnnounced(Seat side, int deployment) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            Deployment announced = new Deployment(deployment, Deployment.Progress.UNDER_WAY, 0, 0, null, null);
            return Reserves.change(
                    battle, side, reserve -> reserve.with(Frozen.plus(reserve.deployments(), announced)));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " announced deployment " + deployment + ".";
        }
    }

    @Doc("The units of a real deployment, and where they go. Secret.")
    @News(2)
    public record ReserveCalled(
            Seat side, int deployment, List<UnitId> units, Zone from, Zone to, SortedMap<UnitId, Placement> placements)
            implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            Battle left = Reserves.change(
                    battle,
                    side,
                    reserve -> reserve.holding(reserve.area(), Frozen.without(reserve.waiting(), units::contains)));
            return Reserves.change(
                    left,
                    side,
                    deployment,
                    held -> held.with(new Deployment.March(units, from, to, placements, false)));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " called " + battle.side(side).names(units)
                    + (from == to ? " to deploy in the " : " from the " + from + " to the ") + to + ".";
        }
    }
}
