package muster.battle.rules.solocommands;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.battle.Battle;
import muster.battle.Offers;
import muster.battle.Phase;
import muster.battle.RuleSystem;
import muster.battle.RuleView;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.game.Better;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.Listed;
import muster.game.PlayEvent;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Form;
import muster.game.form.Frozen;

/** Solo and co-operative rules for horse-and-musket games. */
@Listed(
        name = "Solo commands",
        summary = "The server generals one side or both: it deals the army into commands, and gives each an order every"
                + " turn with its reason. You move the figures and report the losses.",
        scenarios = {"mollwitz", "lobositz"})
public final class SoloCommands extends RuleSystem<SoloCommandsSettings, SoloArmies> {
    static final String ID = "solo-commands";

    public SoloCommands() {
        super(
                ID,
                SoloCommandsSettings.class,
                SoloArmies.class,
                SoloCommandsView.class,
                Assigning.class,
                Roles.class,
                Orders.class,
                NameClosest.class,
                SoloReserve.class,
                ReportThreat.class,
                Reinforcing.class);
    }

    @Override
    public SoloArmies start(Battle battle) {
        List<Side> generalled =
                battle.sides().stream().filter(settings(battle)::generals).toList();
        return new SoloArmies(Frozen.index(generalled, Side::id, side -> SoloArmy.UNDEALT));
    }

    @Override
    public void check(Battle battle, Faults faults) {
        settings(battle).check(battle, faults);
    }

    /** It names no units in set-up, and deals out whichever the other systems leave. */
    @Override
    public List<UnitId> holds(Battle battle, Side side) {
        return SoloArmies.find(battle, side.id()).map(SoloArmy::reinforcements).orElse(List.of());
    }

    @Override
    public void onStart(Draft<Battle> draft) {
        SoloArmies.generalled(draft.play()).forEach(side -> Assigning.deal(draft, side));
    }

    /** Roles wait for the first turn, when the enemy's opening line can be seen. */
    @Override
    public void onTurnStart(Draft<Battle> draft) {
        if (draft.play().turn() == draft.play().terms().firstTurn()) {
            SoloArmies.generalled(draft.play()).forEach(side -> Roles.take(draft, side));
        }
    }

    @Override
    public void onPhaseStart(Draft<Battle> draft, Seat side, Phase phase) {
        if (phase == Phase.COMMAND) {
            SoloArmies.find(draft.play(), side).ifPresent(before -> command(draft, side, before));
        }
    }

    private static void command(Draft<Battle> draft, Seat side, SoloArmy before) {
        int turn = draft.play().turn();
        draft.emit(new Orders.CommandsReviewed(side, turn));
        SoloReserve.answerLosses(draft, side, before.suffered());
        if (turn > draft.play().terms().firstTurn() && before.reviewedTurn() < turn) {
            Reinforcing.roll(draft, side);
        }
        Orders.give(draft, side, before.orders());
    }

    @Override
    public void onPhaseEnd(Draft<Battle> draft, Seat side, Phase phase) {
        if (phase == Phase.COMMAND) {
            SoloArmies.find(draft.play(), side).ifPresent(army -> Crossing.shift(draft, side, army.orders()));
        }
    }

    @Override
    public void after(Draft<Battle> draft, PlayEvent<Battle> event) {
        if (event instanceof SideEvent about
                && SoloArmies.find(draft.play(), about.side()).isPresent()) {
            SoloReserve.after(draft, about);
        }
    }

    @Override
    public void checkMove(Battle battle, Side side, Unit unit, Zone to) {
        if (to != unit.zone()
                && settings(battle).keepToZones()
                && SoloArmies.find(battle, side.id()).isPresent()) {
            Crossing.check(battle, side, unit, to);
        }
    }

    @Override
    public void offer(Battle battle, Side side, Offers offers) {
        offers.reports(NameClosest::offer, ReportThreat::offer);
    }

    @Override
    public List<Form> amendments(Battle battle, Side side, Sight sight) {
        return Roles.forms(battle, side);
    }

    @Override
    public Optional<String> placeOf(Battle battle, Seat side, Unit unit) {
        return SoloArmies.find(battle, side)
                .filter(army -> army.reserve().contains(unit.id()))
                .map(army -> "The Reserve, behind the centre");
    }

    @Override
    public RuleView view(Battle battle, Sight sight) {
        return SoloCommandsView.of(battle, settings(battle));
    }

    @Override
    public Map<String, Better> betterFaces() {
        return Map.of("the call of ", Better.HIGH, "the arrival of ", Better.LOW);
    }

    @Override
    public Map<String, String> rollLabels() {
        return Map.of("the commands of ", "the starting place of {}");
    }
}
