package muster.battle.operational;

import java.util.List;
import muster.battle.Battle;
import muster.battle.Offers;
import muster.battle.RuleState;
import muster.battle.RuleSystem;
import muster.battle.RuleView;
import muster.battle.Side;
import muster.battle.Trait;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.setup.Enlist;
import muster.battle.setup.Enlist.UnitsEnlisted;
import muster.battle.units.Casualties.LossTaken;
import muster.game.Action;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.PlayEvent;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Form;
import muster.game.form.Frozen;
import muster.game.form.Vocabulary;

/**
 * A rule system that is played on the hex map. The first of them in a battle runs the map's own rules for all, so one
 * that overrides a hook of this class calls it too.
 */
public abstract class OperationalSystem<S extends MapSettings, T extends RuleState> extends RuleSystem<S, T> {
    private static final Vocabulary BOARD = Vocabulary.of(
                    PlaceCounters.class, MoveCounter.class, SetCounter.class, ReportCorps.class, Counters.class)
            .withKey(RuleState.class, MapBoard.KEY, MapBoard.class);

    protected OperationalSystem(
            String id, Class<S> settings, Class<T> state, Class<? extends RuleView> view, Class<?>... holders) {
        super(id, settings, state, view, Vocabulary.of(holders).and(BOARD));
    }

    /** Whether it has counters come on flag side up. */
    protected boolean hides() {
        return false;
    }

    /** Whether it ends a march that comes next to the enemy. */
    protected boolean stopsAtContact(Battle battle) {
        return false;
    }

    /** The units that it has added to a side's roster in set-up. */
    protected List<UnitId> raised(Battle battle, Side side) {
        return List.of();
    }

    /** The battle without the set-up choices that a side made under this system. */
    protected Battle cleared(Battle battle, Seat side) {
        return battle;
    }

    private boolean runsTheBoard(Battle battle) {
        return MapSystems.systems(battle).get(0).equals(this);
    }

    @Override
    public final List<Trait<?>> traits() {
        return Corps.TRAITS;
    }

    @Override
    public void check(Battle battle, Faults faults) {
        HexMap own = settings(battle).map();
        if (own != null) {
            own.check(battle, faults.under("/map"));
            faults.unless(
                    own.equals(MapSystems.map(battle)),
                    "/map",
                    "A battle has one map, and " + id() + " gives a different one from "
                            + MapSystems.giver(battle).orElseThrow().id() + ". Give it once.");
        }
        if (runsTheBoard(battle)) {
            faults.unless(MapSystems.giver(battle).isPresent(), "/map", id() + " is played on a hex map: give 'map'.");
            battle.sides().forEach(side -> Corps.check(side, faults));
        }
    }

    @Override
    public List<UnitId> holds(Battle battle, Side side) {
        // No other system may take a vedette that is yet to be placed.
        return runsTheBoard(battle)
                ? Frozen.concat(
                        MapBoard.of(battle, side.id()).held(),
                        Unit.ids(side.units(unit -> unit.waiting() && Corps.vedette(unit))))
                : List.of();
    }

    @Override
    public void onCreated(Draft<Battle> draft) {
        if (runsTheBoard(draft.play())) {
            draft.play().sides().forEach(side -> Corps.turnUp(draft, side.id()));
        }
    }

    @Override
    public void onDeployment(Draft<Battle> draft, Seat side) {
        if (runsTheBoard(draft.play())) {
            PlaceCounters.putOut(draft, side);
        }
    }

    @Override
    public void onTurnStart(Draft<Battle> draft) {
        if (runsTheBoard(draft.play())) {
            draft.play().sides().forEach(side -> Entering.admit(draft, side.id()));
        }
    }

    @Override
    public void after(Draft<Battle> draft, PlayEvent<Battle> event) {
        // A loss that destroys is followed by the event that says so.
        if (event instanceof BoardEvent || event instanceof LossTaken || !runsTheBoard(draft.play())) {
            return;
        }
        if (event instanceof UnitsEnlisted enlisted) {
            draft.confide(enlisted.side(), new PlaceCounters.MapSetupCleared(enlisted.side()));
            Corps.turnUp(draft, enlisted.side());
        } else if (!draft.play().inSetup()) {
            draft.play().sides().forEach(side -> Counters.followRoster(draft, side.id()));
        }
    }

    @Override
    public void offer(Battle battle, Side side, Offers offers) {
        if (runsTheBoard(battle)) {
            PlaceCounters.offer(battle, side.id(), offers);
            offers.reports(MoveCounter::offer, ReportCorps::offer);
        }
    }

    /** Enlisting undoes what was raised in set-up, so the example roster leaves that out. */
    @Override
    public Action widen(Battle battle, Side side, Action action) {
        if (!(action.example() instanceof Enlist enlist)) {
            return action;
        }
        List<UnitId> raised = raised(battle, side);
        Enlist own = new Enlist(Frozen.without(enlist.units(), unit -> raised.contains(unit.id())));
        return action.with(action.label(), action.form().withExample(own));
    }

    @Override
    public List<Form> amendments(Battle battle, Side side, Sight sight) {
        return runsTheBoard(battle) ? SetCounter.forms(battle, side, sight) : List.of();
    }
}
