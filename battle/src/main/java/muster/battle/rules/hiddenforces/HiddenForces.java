package muster.battle.rules.hiddenforces;

import java.util.List;
import muster.battle.Battle;
import muster.battle.Question;
import muster.battle.RuleState;
import muster.battle.RuleView;
import muster.battle.UnitId;
import muster.battle.operational.BoardView;
import muster.battle.operational.Entering;
import muster.battle.operational.Flags;
import muster.battle.operational.Hex;
import muster.battle.operational.OperationalSystem;
import muster.game.Draft;
import muster.game.Listed;
import muster.game.PlayEvent;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;

/** After a design note by Operational Studies Group. */
@Listed(
        name = "Hidden forces",
        summary = "Leaders, cavalry and vedettes move over a hex map as flags that all look alike."
                + " A leader who meets the enemy places his corps in a fan behind him.",
        scenarios = "weissach")
public final class HiddenForces extends OperationalSystem<HiddenForcesSettings, HiddenForces.HiddenForcesState> {
    /** Flags and paths lie on the shared board, which leaves it nothing of its own to remember. */
    public record HiddenForcesState() implements RuleState {}

    @Doc("What one seat knows of the hidden forces.")
    public record HiddenForcesView(
            BoardView board,
            int fanUnits,
            boolean contactStops,
            int entriesPerTurn,

            @Doc("The revealed leaders whose corps are still to be placed.")
            List<OpenFan> fans)
            implements RuleView {}

    @Doc("A revealed leader's fan: its hexes that are on the map, passable and free of the enemy.")
    public record OpenFan(Seat side, UnitId leader, List<Hex> hexes) {}

    public HiddenForces() {
        super(
                "hidden-forces",
                HiddenForcesSettings.class,
                HiddenForcesState.class,
                HiddenForcesView.class,
                Flags.class,
                Entering.class,
                Contact.class,
                DeployFormation.class);
    }

    @Override
    public HiddenForcesState start(Battle battle) {
        return new HiddenForcesState();
    }

    @Override
    protected boolean hides() {
        return true;
    }

    @Override
    protected boolean stopsAtContact(Battle battle) {
        return settings(battle).contactStops();
    }

    @Override
    public void after(Draft<Battle> draft, PlayEvent<Battle> event) {
        super.after(draft, event);
        Contact.after(draft, event);
    }

    @Override
    public List<Question> questions(Battle battle) {
        return Formation.awaited(battle).stream().map(DeployFormation::question).toList();
    }

    @Override
    public RuleView view(Battle battle, Sight sight) {
        HiddenForcesSettings settings = settings(battle);
        return new HiddenForcesView(
                BoardView.of(battle, sight),
                settings.fanUnits(),
                settings.contactStops(),
                settings.entriesPerTurn(),
                Formation.awaited(battle).stream()
                        .map(corps -> new OpenFan(corps.side(), corps.leader().unit(), corps.room()))
                        .toList());
    }
}
