package muster.battle.rules.reactions;

import muster.battle.Battle;
import muster.battle.UnitId;
import muster.battle.rules.reactions.AttackResolved.AttackOutcome;
import muster.battle.rules.reactions.MeleeAttack.AttackFace;
import muster.battle.units.Casualties;
import muster.game.Draft;

/**
 * How a reaction turned out.
 *
 * @param defender the unit that the attacker meets, or misses
 * @param ride how far the attacker went
 * @param counter how far the defender went toward him
 * @param toll the soldiers that each attacking base cuts down, if the defender is caught or overrun
 */
record ReactionResult(
        AttackOutcome outcome, UnitId defender, int moved, int ride, int counter, AttackFace from, int toll) {
    ReactionResult(AttackOutcome outcome, UnitId defender, int moved, int ride, int counter, AttackFace from) {
        this(outcome, defender, moved, ride, counter, from, outcome == AttackOutcome.CAUGHT ? 2 : 1);
    }

    /** Friends join and losses fall. {@code shot} is what the attacker lost to fire on the way. */
    void conclude(Draft<Battle> draft, MeleeAttack attack, React reaction, int shot) {
        ReactionsSettings settings = ReactionsSettings.of(draft.play());
        Fighter attacker = attack.attackerIn(draft.play());
        Fighter struck = Fighter.of(draft.play(), attack.defending(), defender);
        boolean woodedMelee = attack.woods() && outcome == AttackOutcome.MELEE;
        Integer defending = defender.equals(attack.target()) ? reaction.companies() : null;
        Joining.Party defence = woodedMelee
                ? Joining.gather(draft, struck, defending, reaction.joiners(), reaction.leading())
                : new Joining.Party(struck, 0);
        Joining.Party assault = woodedMelee
                ? Joining.gather(draft, attacker, attack.companies(), attack.join(), attack.leading())
                : new Joining.Party(attacker, 0);
        boolean weak = attacker.understrength();
        int charge = weak && settings.understrengthLosesCharge() ? 0 : attacker.charge(ride);
        int countercharge = struck.charge(counter);
        int attackerValue = assault.value() + charge - (weak ? settings.understrengthPenalty() : 0);
        int defenderValue = defence.value() + countercharge;
        int losses = switch (outcome) {
            case CAUGHT -> cutDown(draft, struck, toll * attacker.bases());
            case OVERRUN -> Casualties.inflict(draft, struck.side(), struck.id(), toll * attacker.bases());
            default -> 0;
        };
        draft.emit(new AttackResolved(
                attack.side(),
                attack.unit(),
                defender,
                reaction.option(),
                outcome,
                from,
                moved,
                losses,
                shot,
                charge,
                countercharge,
                attackerValue,
                defenderValue,
                attackerValue - defenderValue,
                woodedMelee ? assault.leading().id() : null,
                woodedMelee ? defence.leading().id() : null));
    }

    /** What remains of a caught unit routs, or is removed if it has one base or less. */
    private static int cutDown(Draft<Battle> draft, Fighter caught, int soldiers) {
        int lost = Casualties.inflict(draft, caught.side(), caught.id(), soldiers);
        if (Fighter.of(draft.play(), caught.side(), caught.id()).bases() <= 1) {
            Casualties.destroy(draft, caught.side(), caught.id());
        } else {
            ReportMorale.set(draft, caught.side(), caught.id(), UnitMorale.ROUTED);
        }
        return lost;
    }
}
