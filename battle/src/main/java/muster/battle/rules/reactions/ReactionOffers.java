package muster.battle.rules.reactions;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import muster.battle.Battle;
import muster.battle.Offers;
import muster.battle.Question;
import muster.battle.UnitId;
import muster.game.Action;
import muster.game.Refusal;
import muster.game.form.Form;

/** One {@code react} action for each open option, with its chance of passing the test and of each outcome. */
final class ReactionOffers {
    /** A bot takes the first of these that is open and has at least an even chance. It flees only when routed. */
    private static final List<ReactionOption> SOUND = List.of(
            ReactionOption.TURN,
            ReactionOption.FIRE_AND_DROP,
            ReactionOption.FORM_SQUARE,
            ReactionOption.COUNTERCHARGE,
            ReactionOption.FIRE_AND_RETIRE,
            ReactionOption.FIRE);

    private final MeleeAttack attack;
    private final Fighter attacker;
    private final Fighter target;
    private final List<Fighter> army;

    ReactionOffers(Battle battle, MeleeAttack attack) {
        this.attack = attack;
        this.attacker = attack.attackerIn(battle);
        this.target = attack.targetIn(battle);
        this.army = Fighter.all(battle, attack.defending());
    }

    Question question() {
        return new Question(
                attack.defending(),
                "react to the attack of " + attacker.name() + " on " + target.name(),
                offer(advised(), target));
    }

    /** All but the question's own answer, which the core lists. */
    void offerOthers(Offers offers) {
        ReactionOption advised = advised();

        for (ReactionOption option : ReactionOption.values()) {
            if (option == ReactionOption.INTERCEPT) {
                // Regiments differ in their chance, so each index has an action.
                able(option).stream()
                        .collect(Collectors.toMap(
                                Fighter::reactivity, rider -> rider, (first, later) -> first, TreeMap::new))
                        .values()
                        .forEach(rider -> offers.add(offer(option, rider)));
            } else if (option != advised && open(option, target)) {
                offers.add(offer(option, target));
            }
        }
    }

    private ReactionOption advised() {
        return SOUND.stream()
                .filter(option -> open(option, target) && option.chance(target, attack) >= 0.5)
                .filter(option -> option != ReactionOption.FORM_SQUARE || attacker.cavalry())
                .findFirst()
                .orElse(target.routed() ? ReactionOption.FLEE : ReactionOption.STAND);
    }

    private boolean open(ReactionOption option, Fighter unit) {
        return Refusal.passes(() -> option.checkOpen(unit, attack));
    }

    private List<Fighter> able(ReactionOption option) {
        return Refusal.passing(army, unit -> option.checkOpen(unit, attack));
    }

    private Action offer(ReactionOption option, Fighter unit) {
        boolean intercepts = option == ReactionOption.INTERCEPT;
        List<Fighter> shooters = army.stream()
                .filter(friend -> friend.shoots() && !attack.fled().contains(friend.id()))
                .filter(friend ->
                        !friend.id().equals(target.id()) && !friend.id().equals(unit.id()))
                .toList();
        List<UnitId> covering = shooters.stream()
                .map(Fighter::id)
                .filter(attack.covering()::contains)
                .toList();
        React example = new React(
                option,
                intercepts ? unit.id() : null,
                covering.isEmpty() ? null : covering,
                intercepts ? 14 : null,
                null,
                null,
                null,
                null,
                null);
        Form form =
                Form.of(example).only("option", option, option.label()).oneOf("support/*", Fighter.choices(shooters));
        form = Joining.narrow(ownFields(form, option), attack.woods() ? Joining.friendsOf(target) : List.of());
        form = attack.woods() ? form.between("companies", 1, target.companies()) : form.without("companies");
        List<Fighter> riders = List.of();
        if (intercepts) {
            riders = able(option).stream()
                    .filter(rider -> rider.reactivity() == unit.reactivity())
                    .toList();
            form = form.requiring("unit").requiring("distance");
        } else if (option == ReactionOption.FLEE) {
            riders = able(option);
        }
        String with = intercepts
                ? " with " + (riders.size() == 1 ? unit.name() : "cavalry of index " + unit.reactivity())
                : "";
        return Action.of(option.label() + with, form.oneOf("unit", Fighter.choices(riders)))
                .withChance(option.chance(unit, attack))
                .withOutcomes(ReactionOdds.of(option, unit, attack));
    }

    private static Form ownFields(Form form, ReactionOption option) {
        Form narrowed = option.measured() ? form : form.without("distance");
        narrowed = option == ReactionOption.COUNTERCHARGE ? narrowed : narrowed.without("elseFlee");
        return option == ReactionOption.FIRE_AND_SHIFT ? narrowed : narrowed.without("forward");
    }
}
