package muster.battle.rules.deploymentcards;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import muster.battle.Battle;
import muster.battle.RuleState;
import muster.game.Seat;
import muster.game.form.Frozen;

/** Both sides' cards. */
public record CardHands(SortedMap<Seat, CardHand> bySide) implements RuleState {
    static CardHand of(Battle battle, Seat side) {
        return requireNonNull(battle.state(CardHands.class).bySide.get(side));
    }

    /** The cards that a side was dealt, in the order in which they take effect. */
    static List<DeploymentCard> cards(Battle battle, Seat side) {
        List<CardId> dealt = of(battle, side).dealt();
        return battle.settings(DeploymentCardsSettings.class).cardsOf(side).stream()
                .filter(card -> dealt.contains(card.id()))
                .sorted(Comparator.comparing(DeploymentCard::kind))
                .toList();
    }

    static Battle change(Battle battle, Seat side, UnaryOperator<CardHand> change) {
        CardHand next = change.apply(of(battle, side));
        return battle.changeState(CardHands.class, all -> new CardHands(Frozen.with(all.bySide, side, next)));
    }
}
