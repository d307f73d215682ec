package muster.battle.rules.reactions;

import java.util.List;
import muster.battle.Battle;
import muster.battle.UnitId;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

@Doc("An attack that awaits the defender's reaction. Distances are in cm.")
public record MeleeAttack(
        @Doc("The attacking side.") Seat side,
        UnitId unit,
        Seat defending,
        UnitId target,
        int distance,
        int reach,

        @Doc("As it counts: always `front` in woods, and against a square.")
        AttackFace from,

        boolean woods,

        @Doc("The attacker's own companies in contact, if not all.") @Nullable
        Integer companies,

        @Doc("The attacker's friends that try to join the melee.")
        List<Joiner> join,

        @Nullable UnitId leading,

        @Doc("Other defenders that were reported to have the attacker in range.")
        List<UnitId> covering,

        @Doc("Cavalry that has fled from this attack, though it isn't the target.")
        List<UnitId> fled) {
    /** The longest distance that can be reported, in cm. */
    static final int FARTHEST = 500;

    @Doc("The side of the target that an attack strikes.")
    public enum AttackFace {
        FRONT,
        FLANK,
        REAR
    }

    Fighter attackerIn(Battle battle) {
        return Fighter.of(battle, side, unit);
    }

    Fighter targetIn(Battle battle) {
        return Fighter.of(battle, defending, target);
    }

    boolean canGoOn(Battle battle) {
        return attackerIn(battle).unit().onTable() && targetIn(battle).unit().onTable();
    }

    boolean reaches(int run) {
        return distance + run <= reach;
    }

    MeleeAttack fledBy(UnitId bystander) {
        return new MeleeAttack(
                side,
                unit,
                defending,
                target,
                distance,
                reach,
                from,
                woods,
                companies,
                join,
                leading,
                covering,
                Frozen.plus(fled, bystander));
    }
}
