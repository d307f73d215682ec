package muster.battle.rules.reactions;

import muster.battle.Battle;
import muster.battle.SideEvent;
import muster.battle.UnitId;
import muster.game.News;
import muster.game.Seat;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("An attack is over. A `melee` is now fought by the table's own rules, with these values.")
@News(3)
public record AttackResolved(
        @Doc("The attacking side.") Seat side,
        UnitId unit,
        @Doc("The target, or the cavalry that intercepted.") UnitId defender,

        @Doc("Left out if either unit left the table before the defender reacted.") @Nullable
        ReactionOption option,

        AttackOutcome outcome,

        @Doc("Where the defender is struck, after its reaction.")
        MeleeAttack.AttackFace from,

        @Doc("How far the defender went, in cm.") int moved,

        @Doc("The soldiers that the attacker cut down. A last base that is then removed isn't counted.")
        int losses,

        @Doc("The soldiers that the attacker lost to fire.") int attackerLosses,
        @Doc("What its charge added to `attackerValue`.") int attackerCharge,
        @Doc("What its charge added to `defenderValue`.") int defenderCharge,
        int attackerValue,
        int defenderValue,
        @Doc("The attacker's value less the defender's.") int differential,

        @Doc("In woods, whose company leads the attack and takes its first losses.") @Nullable
        UnitId attackerLeading,

        @Doc("In woods, whose company leads the defence and takes its first losses.") @Nullable
        UnitId defenderLeading)
        implements SideEvent {

    @Doc("`overrun` is cavalry riding over men who lie down, or were too slow to. A `stopped` attack has values of 0.")
    public enum AttackOutcome {
        MELEE,
        ESCAPED,
        CAUGHT,
        OVERRUN,
        STOPPED
    }

    static AttackResolved stopped(MeleeAttack attack, @Nullable ReactionOption option, int shot) {
        return new AttackResolved(
                attack.side(),
                attack.unit(),
                attack.target(),
                option,
                AttackOutcome.STOPPED,
                attack.from(),
                0,
                0,
                shot,
                0,
                0,
                0,
                0,
                0,
                null,
                null);
    }

    /** One of the two units left the table before the defender answered. */
    static AttackResolved lapsed(MeleeAttack attack) {
        return stopped(attack, null, 0);
    }

    @Override
    public Battle apply(Battle battle) {
        return ReactionsState.awaiting(battle, null);
    }

    @Override
    public String summary(Battle battle) {
        String attacker = battle.nameOf(side, unit);
        String enemy = battle.enemyOf(side).unit(defender).name();

        return switch (outcome) {
            case MELEE ->
                attacker + " met " + enemy + " in melee: " + attackerValue + " against " + defenderValue
                        + ", a differential of " + differential + ".";
            case ESCAPED -> enemy + " got away from " + attacker + ".";
            case CAUGHT -> attacker + " caught " + enemy + ".";
            case OVERRUN -> attacker + " rode over " + enemy + ".";
            case STOPPED -> "The attack of " + attacker + " on " + enemy + " was stopped.";
        };
    }
}
