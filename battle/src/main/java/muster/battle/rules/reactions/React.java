package muster.battle.rules.reactions;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.UnitId;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc(
        "Answers the attack on one of your units. Dice fall in this order: fire, saves, the test, the distance, friends in woods.")
public record React(
        ReactionOption option,

        @Doc(
                "Cavalry other than the target, to `intercept` or to `flee`. After such a flight the target has still to react.")
        @Nullable
        UnitId unit,

        @Doc("Your other units that have the attacker in range, and fire.") @Range(max = Volleys.MOST_SUPPORT) @Nullable
        List<UnitId> support,

        @Doc("In cm. For `intercept`, to the attacker. For `fall-back`, to a melee that it would join. For"
                + " `fire-and-abandon`, to a square or friends that would shelter the gunners.")
        @Range(max = MeleeAttack.FARTHEST)
        @Nullable
        Integer distance,

        @Doc("For `countercharge`: flee if the test fails.") @Nullable
        Boolean elseFlee,

        @Doc("For `fire-and-shift`: move into the attack, rather than back.") @Nullable
        Boolean forward,

        @Doc("In woods, how many of the defender's own companies are in contact. All, if not given.")
        @Range(min = 1, max = 100)
        @Nullable
        Integer companies,

        @Doc("In woods, your battalions that try to join the melee.") @Range(max = 50) @Nullable
        List<Joiner> join,

        @Doc("Whose company leads, if not the defender's.") @Nullable
        UnitId leading)
        implements BattleCommand {
    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Side side = Checks.ownSide(draft);
        MeleeAttack attack = awaited(battle, side);
        Fighter reacting = Fighter.named(battle, side, requireNonNullElse(unit, attack.target()), draft.sight());
        option.checkOpen(reacting, attack);
        checkFields();
        Volleys.checkSupport(attack.targetIn(battle), supporters(), draft.sight());
        for (UnitId supporter : supporters()) {
            Refusal.unless(
                    !supporter.equals(reacting.id()) && !attack.fled().contains(supporter),
                    "cannot-support",
                    side.unit(supporter).name() + " can't both ride off and fire.");
        }
        Joining.check(attack.targetIn(battle), attack.woods(), companies, joiners(), leading, draft.sight());
        boolean bystander = option == ReactionOption.FLEE && !reacting.id().equals(attack.target());
        Refusal.unless(
                !bystander || (supporters().isEmpty() && joiners().isEmpty() && companies == null),
                "not-the-target",
                "Supporting fire and friends go with the target's own reaction, which comes next.");
        draft.emit(new ReactionChosen(side.id(), reacting.id(), option, bystander));
        Resolution resolution = new Resolution(draft, attack, this, reacting.id());
        if (bystander) {
            resolution.getClear();
        } else {
            resolution.resolve();
        }
    }

    private static MeleeAttack awaited(Battle battle, Side side) {
        Checks.fighting(battle);
        MeleeAttack attack = ReactionsState.of(battle).attack();
        if (attack == null || !attack.defending().equals(side.id())) {
            throw Refusal.of("no-attack", "None of your units is under attack.");
        }
        return attack;
    }

    private void checkFields() {
        Refusal.unless(
                distance != null || option != ReactionOption.INTERCEPT,
                "distance-needed",
                "An interception needs its own 'distance' to the attacker.");
        unused(distance != null && !option.measured(), "distance");
        unused(fleesOnFailure() && option != ReactionOption.COUNTERCHARGE, "elseFlee");
        unused(shiftsForward() && option != ReactionOption.FIRE_AND_SHIFT, "forward");
    }

    private void unused(boolean given, String field) {
        Refusal.unless(!given, "field-unused", "'" + Words.of(option) + "' has no use for '" + field + "'.");
    }

    List<UnitId> supporters() {
        return requireNonNullElse(support, List.of());
    }

    List<Joiner> joiners() {
        return requireNonNullElse(join, List.of());
    }

    boolean fleesOnFailure() {
        return Boolean.TRUE.equals(elseFlee);
    }

    boolean shiftsForward() {
        return Boolean.TRUE.equals(forward);
    }

    @Doc("The defender chose a reaction. A `bystander` is cavalry that flees though it isn't the target.")
    public record ReactionChosen(Seat side, UnitId unit, ReactionOption option, boolean bystander)
            implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            MeleeAttack attack = requireNonNull(ReactionsState.of(battle).attack());
            return ReactionsState.awaiting(battle, bystander ? attack.fledBy(unit) : null);
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side, unit) + " chose to " + option.label().toLowerCase(Locale.ROOT) + ".";
        }
    }
}
