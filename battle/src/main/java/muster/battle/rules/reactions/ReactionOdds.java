package muster.battle.rules.reactions;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import muster.battle.rules.reactions.AttackResolved.AttackOutcome;
import muster.game.form.Words;

/** How likely each outcome of a reaction is, if it runs for no shelter and the attacker survives the fire. */
final class ReactionOdds {
    private final MeleeAttack attack;
    private final SortedMap<String, Double> chances = new TreeMap<>();

    private ReactionOdds(MeleeAttack attack) {
        this.attack = attack;
    }

    static SortedMap<String, Double> of(ReactionOption option, Fighter unit, MeleeAttack attack) {
        ReactionOdds prospects = new ReactionOdds(attack);
        double pass = option.chance(unit, attack);
        switch (option) {
            case FLEE -> prospects.run(1, unit.cavalry() ? 4 : 2, AttackOutcome.CAUGHT);
            case FALL_BACK -> prospects.run(pass, 2, AttackOutcome.MELEE).run(1 - pass, 2, AttackOutcome.CAUGHT);
            case FIRE_AND_RETIRE, FIRE_AND_ABANDON, LIMBER ->
                prospects.run(pass, 2, AttackOutcome.CAUGHT).add(AttackOutcome.MELEE, 1 - pass);
            case FIRE_AND_SHIFT -> prospects.run(pass, 1, AttackOutcome.MELEE).add(AttackOutcome.MELEE, 1 - pass);
            case FIRE_AND_DROP -> prospects.add(AttackOutcome.OVERRUN, 1);
            case FORM_SQUARE, TURN -> prospects.add(AttackOutcome.MELEE, pass).add(AttackOutcome.CAUGHT, 1 - pass);
            case STAND, FIRE, COUNTERCHARGE, INTERCEPT -> prospects.add(AttackOutcome.MELEE, 1);
        }
        return Collections.unmodifiableSortedMap(prospects.chances);
    }

    private ReactionOdds add(AttackOutcome outcome, double chance) {
        if (chance > 0) {
            chances.merge(Words.of(outcome), chance, Double::sum);
        }
        return this;
    }

    private ReactionOdds run(double chance, int dice, AttackOutcome ifReached) {
        double escapes = escapes(dice, 0) / Math.pow(6, dice);
        return add(AttackOutcome.ESCAPED, chance * escapes).add(ifReached, chance * (1 - escapes));
    }

    /** The throws of that many further dice that carry it out of reach. */
    private int escapes(int dice, int run) {
        if (dice == 0) {
            return attack.reaches(run) ? 0 : 1;
        }
        return IntStream.rangeClosed(1, 6)
                .map(face -> escapes(dice - 1, run + face))
                .sum();
    }
}
