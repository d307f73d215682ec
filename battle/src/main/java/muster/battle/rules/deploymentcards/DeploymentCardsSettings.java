package muster.battle.rules.deploymentcards;

import java.util.List;
import java.util.SortedMap;
import muster.battle.Battle;
import muster.battle.SettingsCheck;
import muster.battle.Side;
import muster.battle.operational.HexMap;
import muster.battle.operational.MapSettings;
import muster.game.Faults;
import muster.game.Seat;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Most;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc("The settings of `deployment-cards`.")
public record DeploymentCardsSettings(
        @Doc("Needed, unless another operational system gives it.") @Nullable
        HexMap map,

        @Doc("A scenario's own decks, by side.") @Default("{}")
        SortedMap<Seat, CardDeck> decks,

        @Doc("A side with no deck of its own gets a copy of this one.") @Default(StandardDeck.JSON)
        CardDeck deck,

        @Doc("The cards dealt to each side. A deck needs at least as many.") @Default("20") @Range(min = 1, max = 50)
        int hand,

        @Doc("House rule: how many cards a side may discard.") @Default("5") @Range(max = 50)
        int discards,

        @Doc("House rule: whether all but `game` cards stay secret until the end. If not, all are shown at the start.")
        @Default("true")
        boolean secretCards,

        @Doc("House rule: the last turn that cards shift, in a battle that has no `lastTurn`.")
        @Default("12")
        @Range(min = 1, max = 1_000)
        int usualLastTurn)
        implements MapSettings {

    @Doc("A deck of deployment cards.")
    public record CardDeck(
            @Most(value = 200, of = "cards in a deck") List<DeploymentCard> cards) {}

    List<DeploymentCard> cardsOf(Seat side) {
        return decks.getOrDefault(side, deck).cards();
    }

    void check(Battle battle, Faults faults) {
        decks.keySet().forEach(side -> SettingsCheck.side(battle, side, SettingsCheck.under("/decks", side), faults));
        for (Side side : battle.sides()) {
            String pointer = (decks.containsKey(side.id()) ? "/decks/" + side.id() : "/deck") + "/cards";
            List<DeploymentCard> cards = cardsOf(side.id());
            faults.unless(
                    cards.size() >= hand,
                    pointer,
                    "The deck of " + side.name() + " needs at least " + hand + " cards, and has " + cards.size() + ".");
            faults.repeats(cards, DeploymentCard::id, pointer, "card");
            for (int i = 0; i < cards.size(); i++) {
                cards.get(i).check(battle, side, faults.under(pointer + "/" + i));
            }
        }
    }
}
