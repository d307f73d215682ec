package muster.battle.rules.hiddenreserves;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.battle.Battle;
import muster.battle.Offers;
import muster.battle.Phase;
import muster.battle.RuleSystem;
import muster.battle.RuleView;
import muster.battle.Side;
import muster.battle.Spotted;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.battle.setup.Enlist.UnitsEnlisted;
import muster.game.Better;
import muster.game.Draft;
import muster.game.Listed;
import muster.game.PlayEvent;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Form;
import muster.game.form.Frozen;

/** House rules for <i>Twilight of the Sun King</i>. */
@Listed(
        name = "Hidden reserves",
        summary = "Each side may hold a fifth of its army unseen, and moves it to a wing by placing a chit a turn."
                + " Generals may bluff with fake chits, and roll to spot the enemy's.",
        scenarios = "neerwinden")
public final class HiddenReserves extends RuleSystem<HiddenReservesSettings, Reserves> {
    static final String ID = "hidden-reserves";

    public HiddenReserves() {
        super(
                ID,
                HiddenReservesSettings.class,
                Reserves.class,
                HiddenReservesView.class,
                HoldReserves.class,
                CallReserves.class,
                PlaceChit.class,
                Chits.class,
                Spotting.class,
                Deploying.class,
                ReserveChanges.class);
    }

    @Override
    public Reserves start(Battle battle) {
        boolean bluff = settings(battle).bluff();
        return new Reserves(Frozen.index(
                battle.sides(),
                Side::id,
                side -> new Reserve(Zone.CENTRE, List.of(), bluff ? side.command() : 0, List.of())));
    }

    @Override
    public List<UnitId> holds(Battle battle, Side side) {
        Reserve reserve = Reserves.of(battle, side.id());
        Stream<UnitId> marching = reserve.deployments().stream()
                .filter(Deployment::underWay)
                .flatMap(held -> Stream.ofNullable(held.march()))
                .flatMap(march -> march.units().stream());
        return Stream.concat(reserve.waiting().stream(), marching).toList();
    }

    @Override
    public void after(Draft<Battle> draft, PlayEvent<Battle> event) {
        if (event instanceof UnitsEnlisted enlisted
                && !Reserves.of(draft.play(), enlisted.side()).waiting().isEmpty()) {
            draft.confide(enlisted.side(), new HoldReserves.ReservesHeld(enlisted.side(), Zone.CENTRE, List.of()));
        }
    }

    @Override
    public void onPhaseEnd(Draft<Battle> draft, Seat side, Phase phase) {
        if (phase == Phase.MOVEMENT) {
            Deploying.afterMovement(draft, side);
        }
    }

    @Override
    public void offer(Battle battle, Side side, Offers offers) {
        HoldReserves.offer(battle, side, offers);
        PlaceChit.offer(battle, side, offers);
        CallReserves.offer(battle, side, offers);
    }

    @Override
    public List<Form> amendments(Battle battle, Side side, Sight sight) {
        return ReserveChanges.forms(battle, side, sight);
    }

    @Override
    public List<Spotted> spotted(Battle battle, Seat side) {
        return Reserves.of(battle, side).deployments().stream()
                .filter(Deployment::underWay)
                .flatMap(held -> Stream.ofNullable(held.sighting())
                        .map(sighting -> new Spotted(
                                "deployment-" + held.number(), "Deployment " + held.number(), sighting.area())))
                .toList();
    }

    @Override
    public RuleView view(Battle battle, Sight sight) {
        return HiddenReservesView.of(battle, settings(battle), sight);
    }

    @Override
    public Map<String, Better> betterFaces() {
        return Map.of("spotting", Better.HIGH);
    }

    @Override
    public Map<String, String> rollLabels() {
        return Map.of("spotting", "the attempt of {} to spot the deployment");
    }
}
