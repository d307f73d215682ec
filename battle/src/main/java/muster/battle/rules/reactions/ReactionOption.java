package muster.battle.rules.reactions;

import muster.battle.rules.reactions.MeleeAttack.AttackFace;
import muster.game.Refusal;
import muster.game.form.Doc;
import muster.game.form.Words;

@Doc("A way to answer an attack. All but `stand`, `fire` and `flee` need the reactivity test.")
public enum ReactionOption {
    STAND("Stand", "any unit"),
    FIRE("Fire", "a unit that can shoot"),
    FLEE("Flee", "any unit"),
    FALL_BACK("Fall back", "foot"),
    FIRE_AND_DROP("Fire and drop", "foot in skirmish order or guns in action, that can shoot, against cavalry"),
    FIRE_AND_RETIRE("Fire and retire", "light infantry that can shoot"),
    FIRE_AND_ABANDON("Fire and abandon the guns", "artillery that is in action and can shoot"),
    LIMBER("Limber up", "artillery that still has its guns"),
    COUNTERCHARGE("Countercharge", "cavalry"),
    INTERCEPT("Intercept", "cavalry that isn't the target, and whose ride isn't spent this turn"),
    FORM_SQUARE("Form square", "foot that isn't in square already"),
    TURN("Turn", "foot or cavalry attacked from the rear, or from the flank while in column, outside woods"),
    FIRE_AND_SHIFT("Fire and shift", "a unit that can shoot, in woods");

    /** Over this many cm a square is easier to form, and under it harder. */
    private static final int SQUARE_DISTANCE = 20;

    private final String label;
    private final String openTo;

    ReactionOption(String label, String openTo) {
        this.label = label;
        this.openTo = openTo;
    }

    String label() {
        return label;
    }

    boolean tested() {
        return this != STAND && this != FIRE && this != FLEE;
    }

    boolean fires() {
        return switch (this) {
            case FIRE, FIRE_AND_DROP, FIRE_AND_RETIRE, FIRE_AND_ABANDON, FIRE_AND_SHIFT -> true;
            default -> false;
        };
    }

    /** Whether it uses a distance that the defender measures. */
    boolean measured() {
        return this == INTERCEPT || this == FALL_BACK || this == FIRE_AND_ABANDON;
    }

    void checkOpen(Fighter unit, MeleeAttack attack) {
        Refusal.unless(
                unit.id().equals(attack.target()) || (unit.cavalry() && (this == FLEE || this == INTERCEPT)),
                "not-the-target",
                unit.name() + " isn't the target. Of other units only cavalry may react, to flee or to intercept.");
        Refusal.unless(!attack.fled().contains(unit.id()), "already-fled", unit.name() + " has fled from this attack.");
        Refusal.unless(
                !unit.routed() || this == STAND || this == FLEE,
                "routed",
                unit.name() + " is routed, and can only stand or flee.");
        Refusal.unless(
                suits(unit, attack) && (!fires() || unit.shoots()),
                "option-closed",
                "'" + Words.of(this) + "' is not open to " + unit.name() + ": it is for " + openTo + ".");
    }

    private boolean suits(Fighter unit, MeleeAttack attack) {
        UnitFormation formation = unit.formation();
        return switch (this) {
            case STAND, FIRE, FLEE -> true;
            case FALL_BACK -> unit.foot();
            case FIRE_AND_DROP ->
                (unit.artillery() || (unit.foot() && formation == UnitFormation.SKIRMISH))
                        && attack.attackerIn(unit.battle()).cavalry();
            case FIRE_AND_RETIRE -> unit.lightInfantry();
            case FIRE_AND_ABANDON -> unit.artillery();
            case LIMBER -> unit.artillery() && formation != UnitFormation.SKIRMISH;
            case COUNTERCHARGE -> unit.cavalry();
            case INTERCEPT -> !unit.id().equals(attack.target()) && !unit.spent();
            case FORM_SQUARE -> unit.formsSquare() && formation != UnitFormation.SQUARE;
            case TURN ->
                (unit.foot() || unit.cavalry())
                        && (attack.from() == AttackFace.REAR
                                || (attack.from() == AttackFace.FLANK && formation == UnitFormation.COLUMN));
            case FIRE_AND_SHIFT -> attack.woods();
        };
    }

    /** The test is passed on a d6 at or below this. The modifiers can take it past either end of the die. */
    int index(Fighter unit, MeleeAttack attack) {
        return unit.reactivity()
                + switch (this) {
                    case FORM_SQUARE -> squareModifier(unit, attack.distance());
                    case TURN -> -oneIf(attack.attackerIn(unit.battle()).cavalry());
                    default -> 0;
                };
    }

    private static int squareModifier(Fighter unit, int distance) {
        ReactionsSettings settings = ReactionsSettings.of(unit.battle());
        return oneIf(unit.formation() == UnitFormation.COLUMN)
                + oneIf(settings.farBonus() && distance > SQUARE_DISTANCE)
                - oneIf(settings.closePenalty() && distance < SQUARE_DISTANCE)
                - oneIf(unit.morale() == UnitMorale.SHAKEN)
                - oneIf(unit.understrength());
    }

    private static int oneIf(boolean applies) {
        return applies ? 1 : 0;
    }

    double chance(Fighter unit, MeleeAttack attack) {
        return tested() ? Math.max(0, Math.min(6, index(unit, attack))) / 6.0 : 1;
    }
}
