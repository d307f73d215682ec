package muster.battle.operational;

import java.util.ArrayList;
import java.util.List;
import muster.battle.Battle;
import muster.battle.RuleState;
import muster.battle.SharedRules;
import muster.battle.Side;
import muster.battle.TableReports;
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

/** The rules of the hex map, which come with every operational system. */
public enum BoardRules implements SharedRules {
    SHARED;

    /** Notes what is wrong with the map that this system gives and, for the first in the battle, with the corps. */
    public static void check(OperationalSystem system, Battle battle, Faults faults) {
        HexMap own = system.settings(battle).map();
        if (own != null) {
            own.check(battle, faults.under("/map"));
            faults.unless(
                    own.equals(Theatre.map(battle)),
                    "/map",
                    "A battle has one map, and " + system.id() + " gives a different one from "
                            + Theatre.giver(battle).orElseThrow().id() + ". Give it once.");
        }
        if (Theatre.systems(battle).get(0).equals(system)) {
            faults.unless(
                    Theatre.giver(battle).isPresent(), "/map", system.id() + " is played on a hex map: give 'map'.");
            battle.sides().forEach(side -> Corps.check(side, faults));
        }
    }

    @Override
    public Vocabulary vocabulary() {
        return Vocabulary.of(
                        PlaceCounters.class, MoveCounter.class, SetCounter.class, ReportCorps.class, Counters.class)
                .withKey(RuleState.class, MapBoard.KEY, MapBoard.class);
    }

    @Override
    public List<Trait<?>> traits() {
        return Corps.TRAITS;
    }

    @Override
    public List<UnitId> holds(Battle battle, Side side) {
        // No other system may take a vedette that is yet to be placed.
        return Frozen.concat(
                MapBoard.of(battle, side.id()).held(),
                Unit.ids(side.units(unit -> unit.waiting() && Corps.vedette(unit))));
    }

    @Override
    public void onCreated(Draft<Battle> draft) {
        draft.play().sides().forEach(side -> Corps.turnUp(draft, side.id()));
    }

    @Override
    public void onDeployment(Draft<Battle> draft, Seat side) {
        PlaceCounters.putOut(draft, side);
    }

    @Override
    public void onTurnStart(Draft<Battle> draft) {
        draft.play().sides().forEach(side -> Entering.admit(draft, side.id()));
    }

    @Override
    public void after(Draft<Battle> draft, PlayEvent<Battle> event) {
        // A loss that destroys is followed by the event that says so.
        if (event instanceof BoardEvent || event instanceof LossTaken) {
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
    public List<Action> actions(Battle battle, Sight sight) {
        List<Action> actions = new ArrayList<>();
        if (battle.findSide(sight.seat()).isPresent()) {
            PlaceCounters.offer(battle, sight.seat()).ifPresent(actions::add);
        }
        for (Side side : TableReports.sides(battle, sight)) {
            actions.addAll(MoveCounter.offer(battle, side, sight));
            ReportCorps.offer(battle, side, sight).ifPresent(actions::add);
        }
        return actions;
    }

    /** Enlisting undoes what was raised in set-up, so the example roster leaves that out. */
    @Override
    public Action widen(Battle battle, Sight sight, Action action) {
        if (action.example() instanceof Enlist enlist) {
            List<UnitId> raised = Theatre.systems(battle).stream()
                    .flatMap(system -> system.raised(battle, battle.side(sight.seat())).stream())
                    .toList();
            Enlist own = new Enlist(Frozen.without(enlist.units(), unit -> raised.contains(unit.id())));
            return Action.of(
                    action.label(),
                    new Form(own, action.form().title(), action.form().limits()));
        }
        return action;
    }

    @Override
    public List<Form> amendments(Battle battle, Sight sight) {
        return SetCounter.forms(battle, sight);
    }
}
