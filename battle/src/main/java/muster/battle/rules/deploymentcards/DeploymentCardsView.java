package muster.battle.rules.deploymentcards;

import java.util.List;
import java.util.SortedMap;
import muster.battle.Battle;
import muster.battle.RuleView;
import muster.battle.Side;
import muster.battle.operational.BoardView;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

@Doc("What one seat knows of the cards.")
public record DeploymentCardsView(
        BoardView board,
        @Doc("How many cards a side is dealt.") int hand,
        @Doc("How many it may discard.") int discards,
        boolean secretCards,

        @Doc("The turn on which play begins, as far as is known.")
        int firstTurn,

        SortedMap<Seat, CardHandView> sides)
        implements RuleView {

    @Doc("A side's cards. `dealt` and `discarded` are for those who know its secrets.")
    public record CardHandView(
            @Doc("The played cards that you know of.") List<CardPlay> played,
            @Doc("The victory points of those cards.") int points,

            @Doc("In the order in which they take effect.") @Nullable
            List<DeploymentCard> dealt,

            @Nullable List<CardId> discarded) {}

    static DeploymentCardsView of(Battle battle, DeploymentCardsSettings settings, Sight sight) {
        return new DeploymentCardsView(
                BoardView.of(battle, sight),
                settings.hand(),
                settings.discards(),
                settings.secretCards(),
                battle.terms().firstTurn(),
                Frozen.index(battle.sides(), Side::id, side -> {
                    CardHand hand = CardHands.of(battle, side.id());
                    return sight.knows(side.id())
                            ? new CardHandView(
                                    hand.played(),
                                    CardPlay.points(hand.played()),
                                    CardHands.cards(battle, side.id()),
                                    hand.discarded())
                            : new CardHandView(hand.shown(), CardPlay.points(hand.shown()), null, null);
                }));
    }
}
