package muster.battle.rules.deploymentcards;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.battle.Arm;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.SideEvent;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.operational.Corps;
import muster.battle.operational.CorpsId;
import muster.game.Action;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.SecretChoice;
import muster.game.form.Choice;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import muster.game.form.Words;

@Doc("In set-up, discards some of your hand and plays all the rest. Where you leave a choice out, the server makes it.")
public record PlayCards(
        @Default("[]") List<CardId> discard,

        @Doc("By card, for those that leave the corps open.") @Default("{}")
        SortedMap<CardId, CorpsId> corps,

        @Doc("By card, for those that leave the unit open.") @Default("{}")
        SortedMap<CardId, UnitId> units)
        implements BattleCommand, SecretChoice {

    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Seat side = Checks.ownSide(draft).id();
        Checks.settingUp(battle, side);
        Refusal.unless(!CardHands.of(battle, side).done(), "cards-played", "You have played your cards.");
        check(
                CardHands.cards(battle, side),
                battle.settings(DeploymentCardsSettings.class).discards());
        List<HandPlan.Step> steps = HandPlan.of(battle, side, this);

        draft.confide(side, new CardsDiscarded(side, discard));
        for (HandPlan.Step step : steps) {
            int total = CardPlay.points(CardHands.of(draft.play(), side).played())
                    + step.play().card().points();
            draft.confide(side, new CardPlayed(side, step.play(), total));
            step.events().forEach(event -> draft.confide(side, event));
        }
    }

    private void check(List<DeploymentCard> hand, int discards) {
        Checks.distinct(discard);
        discard.forEach(id -> held(hand, id));
        Refusal.unless(
                discard.size() <= discards,
                "too-many-discards",
                "You may discard up to " + Words.count(discards, "card") + ", not " + discard.size() + ".");
        corps.keySet().forEach(id -> checkOpen(held(hand, id), CardEffect.Aim.CORPS));
        units.keySet().forEach(id -> checkOpen(held(hand, id), CardEffect.Aim.UNIT));
    }

    private static DeploymentCard held(List<DeploymentCard> hand, CardId id) {
        return hand.stream()
                .filter(card -> card.id().equals(id))
                .findFirst()
                .orElseThrow(() -> Refusal.of("not-in-hand", "You hold no card '" + id + "'."));
    }

    private void checkOpen(DeploymentCard card, CardEffect.Aim aim) {
        Refusal.unless(
                !discard.contains(card.id()),
                "card-discarded",
                "'" + card.title() + "' is discarded, so it takes no choice.");
        Refusal.unless(
                card.leavesOpen(aim),
                "no-choice",
                "'" + card.title() + "' leaves you no " + Words.of(aim) + " to choose.");
    }

    static Action offer(Battle battle, Seat side) {
        SortedMap<CardId, CorpsId> corps = new TreeMap<>();
        SortedMap<CardId, UnitId> units = new TreeMap<>();
        List<Unit> forces = HandPlan.touchable(battle, side);
        for (HandPlan.Step step : HandPlan.of(battle, side, new PlayCards(List.of(), Frozen.noMap(), Frozen.noMap()))) {
            CardPlay play = step.play();
            if (play.card().leavesOpen(CardEffect.Aim.CORPS) && play.corps() != null) {
                corps.put(play.card().id(), play.corps());
            } else if (play.card().leavesOpen(CardEffect.Aim.UNIT) && play.unit() != null && !play.idle()) {
                units.put(play.card().id(), play.unit());
            }
        }
        List<DeploymentCard> hand = CardHands.cards(battle, side);
        // The example may name a corps that one of its cards forms.
        List<CorpsId> known = Stream.concat(Corps.among(forces).stream(), corps.values().stream())
                .distinct()
                .toList();
        Form form = Form.of(new PlayCards(List.of(), corps, units))
                .oneOf("discard/*", choices(hand, card -> true))
                .between(
                        "discard",
                        0,
                        battle.settings(DeploymentCardsSettings.class).discards())
                .oneOf("corps/#", choices(hand, card -> card.leavesOpen(CardEffect.Aim.CORPS)))
                .oneOf("corps/*", Corps.choices(known))
                .oneOf("units/#", choices(hand, card -> card.leavesOpen(CardEffect.Aim.UNIT)))
                .oneOf("units/*", Unit.choices(Frozen.without(forces, unit -> unit.arm() == Arm.LEADER)));
        return Action.of("Play your cards", form);
    }

    private static List<Choice> choices(List<DeploymentCard> hand, Predicate<DeploymentCard> which) {
        return Choice.of(hand.stream().filter(which).toList(), DeploymentCard::id, DeploymentCard::title);
    }

    @Doc("A side discarded these cards, and plays the rest. Secret.")
    @News(0)
    public record CardsDiscarded(Seat side, List<CardId> cards) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return CardHands.change(battle, side, hand -> hand.discarding(cards));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " discarded " + Words.count(cards.size(), "card") + ".";
        }
    }

    @Doc("A card was played. The events that follow it are its effect. Secret.")
    public record CardPlayed(
            Seat side,
            CardPlay play,
            @Doc("The side's victory points so far.") int total) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return CardHands.change(battle, side, hand -> hand.playing(play));
        }

        @Override
        public String summary(Battle battle) {
            int points = play.card().points();
            return battle.nameOf(side) + " played '" + play.card().title() + "'"
                    + (play.idle() ? " to no effect, " : ", ") + (points > 0 ? "gaining " : "losing ")
                    + Words.count(Math.abs(points), "point") + ".";
        }
    }
}
