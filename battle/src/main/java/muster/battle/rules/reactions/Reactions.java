package muster.battle.rules.reactions;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.battle.Battle;
import muster.battle.Offers;
import muster.battle.Question;
import muster.battle.RuleSystem;
import muster.battle.RuleView;
import muster.battle.Side;
import muster.battle.Trait;
import muster.battle.units.Arrivals.UnitsArrived;
import muster.game.Better;
import muster.game.Draft;
import muster.game.Listed;
import muster.game.PlayEvent;
import muster.game.Sight;
import muster.game.form.Frozen;

/** Reactions to a melee attack, after Alberto Giorgi's Napoleonic rules. */
@Listed(
        name = "Reactions",
        summary = "A unit that is attacked picks one of thirteen reactions, from forming square to a countercharge. The"
                + " server rolls the fire, the test and the run, and gives the values for the melee.",
        scenarios = "quatre-bras")
public final class Reactions extends RuleSystem<ReactionsSettings, ReactionsState> {
    public Reactions() {
        super(
                "reactions",
                ReactionsSettings.class,
                ReactionsState.class,
                ReactionsView.class,
                DeclareAttack.class,
                React.class,
                Volleys.class,
                Resolution.class,
                AttackResolved.class,
                Joining.class,
                ChangeFormation.class,
                ReportMorale.class,
                Rally.class);
    }

    @Override
    public List<Trait<?>> traits() {
        return Fighter.TRAITS;
    }

    @Override
    public ReactionsState start(Battle battle) {
        return new ReactionsState(null, 0, Frozen.noMap());
    }

    @Override
    public void after(Draft<Battle> draft, PlayEvent<Battle> event) {
        MeleeAttack attack = state(draft.play()).attack();
        if (attack != null && !attack.canGoOn(draft.play())) {
            draft.emit(AttackResolved.lapsed(attack));
        }
        if (event instanceof UnitsArrived arrived) {
            // A unit that another system brings back comes on in good heart.
            arrived.units().forEach(unit -> ReportMorale.set(draft, arrived.side(), unit, UnitMorale.STEADY));
        }
    }

    @Override
    public List<Question> questions(Battle battle) {
        return Stream.ofNullable(state(battle).attack())
                .map(attack -> new ReactionOffers(battle, attack).question())
                .toList();
    }

    @Override
    public void offer(Battle battle, Side side, Offers offers) {
        MeleeAttack attack = state(battle).attack();
        if (attack == null && !battle.inSetup()) {
            offers.reports(DeclareAttack::offer, ChangeFormation::offer, ReportMorale::offer, Rally::offer);
        } else if (attack != null && attack.defending().equals(side.id())) {
            new ReactionOffers(battle, attack).offerOthers(offers);
        }
    }

    @Override
    public RuleView view(Battle battle, Sight sight) {
        return ReactionsView.of(battle, sight);
    }

    @Override
    public Map<String, Better> betterFaces() {
        return Map.of(
                "the fire of ",
                Better.HIGH,
                "the move of ",
                Better.HIGH,
                "the reactivity test of ",
                Better.LOW,
                "the saves of ",
                Better.LOW);
    }
}
