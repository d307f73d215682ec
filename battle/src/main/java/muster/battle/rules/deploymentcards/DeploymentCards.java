package muster.battle.rules.deploymentcards;

import java.util.List;
import java.util.SortedMap;
import muster.battle.Battle;
import muster.battle.Question;
import muster.battle.RuleView;
import muster.battle.Side;
import muster.battle.UnitId;
import muster.battle.operational.Entering;
import muster.battle.operational.MapSystems;
import muster.battle.operational.OperationalSystem;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.Listed;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Frozen;

/** After a design note by Operational Studies Group. */
@Listed(
        name = "Deployment cards",
        summary = "Each side is dealt 20 secret cards that add, remove, weaken, delay or place its forces on a hex map."
                + " Every card costs or earns victory points.")
public final class DeploymentCards extends OperationalSystem<DeploymentCardsSettings, CardHands> {
    public DeploymentCards() {
        super(
                "deployment-cards",
                DeploymentCardsSettings.class,
                CardHands.class,
                DeploymentCardsView.class,
                Dealing.class,
                PlayCards.class,
                CardOpening.class,
                ForceEffects.class,
                CorpsEffects.class,
                GameEffects.class,
                Entering.class);
    }

    @Override
    public boolean createsUnits() {
        return true;
    }

    @Override
    public CardHands start(Battle battle) {
        return new CardHands(Frozen.index(battle.sides(), Side::id, side -> CardHand.holding(List.of())));
    }

    @Override
    public void check(Battle battle, Faults faults) {
        super.check(battle, faults);
        MapSystems.soundMap(battle).ifPresent(map -> settings(battle).check(battle, faults));
    }

    @Override
    public void onCreated(Draft<Battle> draft) {
        super.onCreated(draft);
        draft.play().sides().forEach(side -> Dealing.deal(draft, side.id()));
    }

    @Override
    public void onStart(Draft<Battle> draft) {
        CardOpening.open(draft);
    }

    @Override
    protected List<UnitId> raised(Battle battle, Side side) {
        return CardHands.of(battle, side.id()).played().stream()
                .flatMap(play -> play.added().stream())
                .toList();
    }

    @Override
    protected Battle cleared(Battle battle, Seat side) {
        return CardHands.change(battle, side, hand -> CardHand.holding(hand.dealt()));
    }

    @Override
    public List<Question> questions(Battle battle) {
        return battle.sides().stream()
                .filter(side -> !CardHands.of(battle, side.id()).done())
                .map(side -> new Question(side.id(), "play the hand of cards", PlayCards.offer(battle, side.id())))
                .toList();
    }

    @Override
    public SortedMap<Seat, Integer> points(Battle battle) {
        return Frozen.index(
                battle.sides(),
                Side::id,
                side -> CardPlay.points(CardHands.of(battle, side.id()).played()));
    }

    @Override
    public RuleView view(Battle battle, Sight sight) {
        return DeploymentCardsView.of(battle, settings(battle), sight);
    }
}
