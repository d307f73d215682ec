package muster.battle.rules.deploymentcards;

import java.util.List;
import muster.game.form.Frozen;

/**
 * One side's cards.
 *
 * @param done whether the side has played its hand
 * @param shown the played cards that the enemy has seen
 */
public record CardHand(
        List<CardId> dealt, boolean done, List<CardId> discarded, List<CardPlay> played, List<CardPlay> shown) {
    static CardHand holding(List<CardId> dealt) {
        return new CardHand(dealt, false, List.of(), List.of(), List.of());
    }

    CardHand discarding(List<CardId> cards) {
        return new CardHand(dealt, true, cards, played, shown);
    }

    CardHand playing(CardPlay play) {
        return new CardHand(dealt, done, discarded, Frozen.plus(played, play), shown);
    }

    CardHand showing(List<CardPlay> plays) {
        return new CardHand(dealt, done, discarded, played, plays);
    }
}
