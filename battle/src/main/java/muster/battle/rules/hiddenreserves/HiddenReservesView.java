package muster.battle.rules.hiddenreserves;

import java.util.List;
import java.util.SortedMap;
import muster.battle.Battle;
import muster.battle.RuleView;
import muster.battle.Side;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.battle.units.Arrivals;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

@Doc("What one seat knows of the reserves.")
public record HiddenReservesView(HiddenReservesSettings settings, SortedMap<Seat, ReserveView> sides)
        implements RuleView {
    @Doc("A side's reserve. All but `deployments` is for those who know its secrets.")
    public record ReserveView(
            List<DeploymentView> deployments,
            @Doc("How many units it may hold.") @Nullable Integer quota,
            @Nullable Zone area,

            @Doc("The units that haven't been called.") @Nullable
            List<UnitId> waiting,

            @Nullable Integer fakeChits) {}

    @Doc("A deployment. `fake` and `march` are for those who know its side's secrets.")
    public record DeploymentView(
            int deployment,
            Deployment.Progress progress,
            int chits,
            int lastChitTurn,
            @Nullable Sighting spotted,
            @Nullable Boolean fake,
            Deployment.@Nullable March march) {}

    static HiddenReservesView of(Battle battle, HiddenReservesSettings settings, Sight sight) {
        return new HiddenReservesView(settings, Frozen.index(battle.sides(), Side::id, side -> {
            Reserve reserve = Reserves.of(battle, side.id());
            boolean knows = sight.knows(side.id());
            List<DeploymentView> deployments = reserve.deployments().stream()
                    .map(held -> view(held, knows))
                    .toList();
            return knows
                    ? new ReserveView(
                            deployments,
                            settings.quota(side),
                            reserve.area(),
                            Arrivals.waiting(battle, side.id(), reserve.waiting()),
                            reserve.fakeChits())
                    : new ReserveView(deployments, null, null, null, null);
        }));
    }

    private static DeploymentView view(Deployment held, boolean knows) {
        return new DeploymentView(
                held.number(),
                held.progress(),
                held.chits(),
                held.lastChitTurn(),
                held.sighting(),
                knows ? held.march() == null : null,
                knows ? held.march() : null);
    }
}
