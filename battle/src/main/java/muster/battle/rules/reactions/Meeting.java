package muster.battle.rules.reactions;

import java.util.List;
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
 */
record Meeting(AttackOutcome outcome, UnitId defender, int moved, int ride, int counter, AttackFace from) {
    /** Friends join and losses fall. {@code shot} is what the attacker lost to fire on the way. */
    void conclude(Draft<Battle> draft, MeleeAttack attack, React reaction, int shot) {
        ReactionsSettings settings = ReactionsSettings.of(draft.play());
        Fighter attacker = attack.attackerIn(draft.play());
        Fighter struck = Fighter.of(draft.play(), attack.defending(), defender);
        boolean melee = outcome == AttackOutcome.MELEE;
        Joining.Party defence =
                Joining.gather(draft, struck, melee ? reaction.joiners() : List.of(), reaction.leading());
        Joining.Party assault = Joining.gather(draft, attacker, melee ? attack.join() : List.of(), attack.leading());
        boolean weak = attacker.understrength();
        int charge = weak && settings.understrengthLosesCharge() ? 0 : attacker.charge(ride);
        int countercharge = struck.charge(counter);
        int attackerValue = assault.value() + charge - (weak ? settings.understrengthPenalty() : 0);
        int defenderValue = defence.value() + countercharge;
        int losses = switch (outcome) {
            case CAUGHT -> cutDown(draft, struck, 2 * attacker.bases());
            case OVERRUN -> Casualties.inflict(draft, struck.side(), struck.id(), attacker.bases());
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
                attack.woods() && melee ? assault.leading().id() : null,
                attack.woods() && melee ? defence.leading().id() : null));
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
