package muster.battle.rules.deploymentcards;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.battle.Battle;
import muster.battle.BattleEvent;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.UnitSetup;
import muster.battle.operational.Corps;
import muster.battle.operational.CorpsId;
import muster.battle.operational.MapSystems;
import muster.battle.units.Arrivals;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Frozen;

/** Plays a hand through on a copy of the battle, so that it is checked whole before any card takes effect. */
final class HandPlan {
    record Step(CardPlay play, List<BattleEvent> events) {}

    private final Seat side;
    private final PlayCards choices;
    private final Set<UnitId> enlisted;
    private final List<Step> steps = new ArrayList<>();
    private Battle battle;

    private HandPlan(Battle battle, Seat side, PlayCards choices) {
        this.battle = battle;
        this.side = side;
        this.enlisted = new HashSet<>(Unit.ids(battle.side(side).units()));
        this.choices = choices;
    }

    static List<Step> of(Battle battle, Seat side, PlayCards choices) {
        HandPlan plan = new HandPlan(battle, side, choices);
        CardHands.cards(battle, side).stream()
                .filter(card -> !choices.discard().contains(card.id()))
                .forEach(plan::play);
        return plan.steps;
    }

    /** A unit that the enemy has seen would show him the card. */
    static List<Unit> touchable(Battle battle, Seat side) {
        return Frozen.without(MapSystems.muster(battle, side), Unit::seen);
    }

    private void play(DeploymentCard card) {
        List<List<Unit>> targets = targets(card);
        // Left to the server, each card starts its search one target on, so that they don't all fall on the first.
        Collections.rotate(targets, -steps.size());
        Optional<Step> working = targets.stream()
                .map(units -> step(card, units))
                .filter(step -> !step.play().idle())
                .findFirst();
        Step step = chosen(card, targets)
                .or(() -> working)
                .orElse(new Step(new CardPlay(card, card.corps(), card.unit(), List.of(), true), List.of()));
        Refusal.unless(
                !step.play().idle() || working.isEmpty(),
                "card-wasted",
                "'" + card.title() + "' would have no effect on '"
                        + (step.play().unit() == null
                                ? step.play().corps()
                                : step.play().unit()) + "'. A card must be played where it has one, if it can.");
        steps.add(step);
        step.events().forEach(event -> battle = event.apply(battle));
    }

    private List<List<Unit>> targets(DeploymentCard card) {
        List<Unit> all = touchable(battle, side);
        CorpsId corps = card.corps();
        List<Unit> units = corps == null ? all : Corps.members(all, corps);
        Stream<List<Unit>> targets = switch (card.effect().aim()) {
            case NOTHING -> Stream.of(List.of());
            case CORPS -> Corps.among(units).stream().map(each -> Corps.members(units, each));
            // Not a unit that another card adds, so that the choices are the same whatever is discarded.
            case UNIT ->
                units.stream()
                        .filter(unit -> enlisted.contains(unit.id()))
                        .filter(unit -> card.unit() == null || unit.id().equals(card.unit()))
                        .map(List::of);
        };
        return targets.collect(Collectors.toCollection(ArrayList::new));
    }

    private Optional<Step> chosen(DeploymentCard card, List<List<Unit>> targets) {
        CorpsId corps = choices.corps().get(card.id());
        UnitId unit = choices.units().get(card.id());
        if (corps == null && unit == null) {
            return Optional.empty();
        }
        return Optional.of(targets.stream()
                .filter(units -> corps == null
                        ? units.get(0).id().equals(unit)
                        : Corps.of(units.get(0)).equals(Optional.of(corps)))
                .findFirst()
                .map(units -> step(card, units))
                .orElseThrow(() -> Refusal.of(
                        "no-such-target",
                        "'" + card.title() + "' can't be played on '" + (corps == null ? unit : corps)
                                + "', which is not among the forces that it may touch.")));
    }

    private Step step(DeploymentCard card, List<Unit> units) {
        CardTarget target = new CardTarget(battle, side, units);
        List<BattleEvent> events = card.effect().on(target);
        CardEffect.Aim aim = card.effect().aim();
        List<UnitId> added = events.stream()
                .flatMap(event ->
                        event instanceof Arrivals.UnitsRaised raised ? raised.units().stream() : Stream.empty())
                .map(UnitSetup::id)
                .toList();
        return new Step(
                new CardPlay(
                        card,
                        aim == CardEffect.Aim.CORPS ? target.corps() : null,
                        aim == CardEffect.Aim.UNIT ? target.unit().id() : null,
                        added,
                        events.isEmpty() && card.kind() != CardKind.GAME),
                events);
    }
}
