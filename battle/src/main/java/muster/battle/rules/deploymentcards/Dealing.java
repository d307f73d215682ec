package muster.battle.rules.deploymentcards;

import java.util.List;
import muster.battle.Battle;
import muster.battle.Lots;
import muster.battle.SideEvent;
import muster.game.Audience;
import muster.game.Draft;
import muster.game.News;
import muster.game.Seat;
import muster.game.Subject;
import muster.game.form.Doc;
import muster.game.form.Words;

/** Shuffles a side's deck and deals its hand. */
public final class Dealing {
    private Dealing() {}

    static void deal(Draft<Battle> draft, Seat side) {
        DeploymentCardsSettings settings = draft.play().settings(DeploymentCardsSettings.class);
        List<CardId> deck =
                settings.cardsOf(side).stream().map(DeploymentCard::id).toList();
        List<CardId> hand =
                Lots.several(draft, "a card for " + side, deck, settings.hand(), Audience.of(side), Subject.of(side));
        draft.confide(side, new CardsDealt(side, hand));
    }

    @Doc("A side was dealt its hand. Secret.")
    @News(0)
    public record CardsDealt(Seat side, List<CardId> cards) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return CardHands.change(battle, side, hand -> CardHand.holding(cards));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " drew " + Words.count(cards.size(), "card") + ".";
        }
    }
}
