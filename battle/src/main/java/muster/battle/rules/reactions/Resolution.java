package muster.battle.rules.reactions;

import static java.util.Objects.requireNonNull;

import java.util.List;
import muster.battle.Battle;
import muster.battle.SideEvent;
import muster.battle.UnitId;
import muster.battle.rules.reactions.AttackResolved.AttackOutcome;
import muster.battle.rules.reactions.MeleeAttack.AttackFace;
import muster.game.Die;
import muster.game.Draft;
import muster.game.Narration;
import muster.game.News;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;

/** Plays out a reaction that has passed its checks: fire, saves, the test and the distance, up to the {@link ReactionResult}. */
public final class Resolution {
    private final Draft<Battle> draft;
    private final MeleeAttack attack;
    private final React reaction;
    private final UnitId reacting;

    Resolution(Draft<Battle> draft, MeleeAttack attack, React reaction, UnitId reacting) {
        this.draft = draft;
        this.attack = attack;
        this.reaction = reaction;
        this.reacting = reacting;
    }

    /** Cavalry that isn't the target flees, and the attack goes on. */
    void getClear() {
        move(4, Integer.MAX_VALUE, ReactionMove.BACK_TURNED);
    }

    void resolve() {
        List<Fighter> shooters =
                Frozen.concat(reaction.option().fires() ? List.of(reacting) : List.of(), reaction.supporters()).stream()
                        .map(this::own)
                        .toList();
        int shot = Volleys.fire(draft, shooters, attacker());
        if (!attacker().unit().onTable()) {
            draft.emit(AttackResolved.stopped(attack, reaction.option(), shot));
        } else {
            ReactionResult meeting = !reaction.option().tested() || test() ? passed() : failed();
            meeting.conclude(draft, attack, reaction, shot);
        }
    }

    private boolean test() {
        Fighter unit = own(reacting);
        int index = reaction.option().index(unit, attack);
        int roll = draft.roll("the reactivity test of " + unit.name(), Die.D6, unit.subjects());
        draft.emit(new ReactivityTested(unit.side(), reacting, index, roll, roll <= index));
        return roll <= index;
    }

    private ReactionResult passed() {
        return switch (reaction.option()) {
            case STAND, FIRE -> inPlace(AttackOutcome.MELEE, attack.from());
            case FLEE -> flee();
            case FALL_BACK -> runFor(ReactionMove.FACING);
            case FIRE_AND_DROP -> inPlace(AttackOutcome.OVERRUN, attack.from());
            case FIRE_AND_RETIRE -> withdraw(2, ReactionMove.BACK_TURNED);
            case FIRE_AND_ABANDON -> {
                reform(UnitFormation.SKIRMISH);
                yield runFor(ReactionMove.BACK_TURNED);
            }
            case LIMBER -> {
                reform(UnitFormation.COLUMN);
                yield withdraw(2, ReactionMove.BACK_TURNED);
            }
            case COUNTERCHARGE -> advance(4);
            case INTERCEPT -> intercept(requireNonNull(reaction.distance()));
            case FORM_SQUARE -> {
                reform(UnitFormation.SQUARE);
                yield inPlace(AttackOutcome.MELEE, AttackFace.FRONT);
            }
            case TURN -> inPlace(AttackOutcome.MELEE, AttackFace.FRONT);
            case FIRE_AND_SHIFT -> reaction.shiftsForward() ? advance(1) : withdraw(1, ReactionMove.FACING);
        };
    }

    /** The unit does only the first of the option's two actions. Where that is to fire, it has fired already. */
    private ReactionResult failed() {
        return switch (reaction.option()) {
            case FALL_BACK -> withdraw(2, ReactionMove.BACK_TURNED);
            case LIMBER -> {
                reform(UnitFormation.COLUMN);
                yield inPlace(AttackOutcome.MELEE, attack.from());
            }
            case COUNTERCHARGE -> reaction.fleesOnFailure() ? flee() : inPlace(AttackOutcome.MELEE, attack.from());
            case FORM_SQUARE, TURN -> inPlace(AttackOutcome.CAUGHT, attack.from());
            case FIRE_AND_DROP ->
                draft.uses(RuleChange.FAILED_DROP_COSTS_DOUBLE)
                        ? new ReactionResult(
                                AttackOutcome.OVERRUN, attack.target(), 0, attack.distance(), 0, attack.from(), 2)
                        : inPlace(AttackOutcome.MELEE, attack.from());
            default -> inPlace(AttackOutcome.MELEE, attack.from());
        };
    }

    private ReactionResult inPlace(AttackOutcome outcome, AttackFace from) {
        return new ReactionResult(outcome, attack.target(), 0, attack.distance(), 0, from);
    }

    private ReactionResult flee() {
        Fighter unit = own(reacting);
        if (unit.artillery()) {
            reform(UnitFormation.SKIRMISH);
        }
        return withdraw(unit.cavalry() ? 4 : 2, ReactionMove.BACK_TURNED);
    }

    private ReactionResult withdraw(int dice, ReactionMove manner) {
        return pursued(move(dice, Integer.MAX_VALUE, manner), manner);
    }

    /** Runs 2d6, and is out of this attack's way if that takes it to the melee or shelter that its player measured. */
    private ReactionResult runFor(ReactionMove manner) {
        List<Integer> rolls = roll(2);
        Integer goal = reaction.distance();
        if (goal == null || total(rolls) < goal) {
            return pursued(moved(rolls, total(rolls), manner), manner);
        }
        boolean joins = reaction.option() == ReactionOption.FALL_BACK;
        moved(rolls, goal, joins ? ReactionMove.INTO_MELEE : ReactionMove.TO_SHELTER);
        return away(AttackOutcome.ESCAPED, goal, attack.from());
    }

    private ReactionResult pursued(int run, ReactionMove manner) {
        if (!attack.reaches(run)) {
            return away(AttackOutcome.ESCAPED, run, attack.from());
        }
        return manner == ReactionMove.FACING
                ? away(AttackOutcome.MELEE, run, attack.from())
                : away(AttackOutcome.CAUGHT, run, attack.woods() ? AttackFace.FRONT : AttackFace.REAR);
    }

    private ReactionResult away(AttackOutcome outcome, int run, AttackFace from) {
        return new ReactionResult(outcome, reacting, run, Math.min(attack.reach(), attack.distance() + run), 0, from);
    }

    /** What the defender covers comes off the attacker's run. */
    private ReactionResult advance(int dice) {
        int moved = move(dice, attack.distance(), ReactionMove.AT_ATTACKER);
        return new ReactionResult(
                AttackOutcome.MELEE, reacting, moved, attack.distance() - moved, moved, AttackFace.FRONT);
    }

    private ReactionResult intercept(int distance) {
        List<Integer> rolls = roll(4);
        if (total(rolls) < distance) {
            moved(rolls, total(rolls), ReactionMove.SHORT);
            return inPlace(AttackOutcome.MELEE, attack.from());
        }
        moved(rolls, distance, ReactionMove.AT_ATTACKER);
        return new ReactionResult(
                AttackOutcome.MELEE, reacting, distance, attack.distance(), distance, AttackFace.FRONT);
    }

    private int move(int dice, int most, ReactionMove manner) {
        List<Integer> rolls = roll(dice);
        return moved(rolls, Math.min(most, total(rolls)), manner);
    }

    private List<Integer> roll(int dice) {
        return draft.roll(
                "the move of " + own(reacting).name(),
                Die.D6,
                dice,
                own(reacting).subjects());
    }

    private static int total(List<Integer> rolls) {
        return rolls.stream().mapToInt(Integer::intValue).sum();
    }

    private int moved(List<Integer> rolls, int distance, ReactionMove manner) {
        if (own(reacting).formation() == UnitFormation.SQUARE && manner == ReactionMove.BACK_TURNED) {
            reform(UnitFormation.LINE);
        }
        draft.emit(new DefenderMoved(attack.defending(), reacting, rolls, distance, manner));
        return distance;
    }

    private void reform(UnitFormation formation) {
        if (own(reacting).formation() != formation) {
            draft.emit(new ChangeFormation.FormationChanged(attack.defending(), reacting, formation));
        }
    }

    private Fighter attacker() {
        return attack.attackerIn(draft.play());
    }

    private Fighter own(UnitId unit) {
        return Fighter.of(draft.play(), attack.defending(), unit);
    }

    @Doc("How a defender moved. `short` is an interception that didn't get there, whose ride is spent for the turn.")
    public enum ReactionMove {
        BACK_TURNED("ran %s with its back turned"),
        FACING("gave %s of ground, keeping its front"),
        INTO_MELEE("fell back %s, into another melee"),
        TO_SHELTER("ran %s, to shelter"),
        AT_ATTACKER("went %s at the attacker"),
        SHORT("rode %s and fell short");

        private final String words;

        ReactionMove(String words) {
            this.words = words;
        }
    }

    @Doc("A unit took the reactivity test: one d6, passed at or below the `index` with its modifiers.")
    public record ReactivityTested(Seat side, UnitId unit, int index, int roll, boolean passed)
            implements SideEvent, Narration<Battle> {

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side, unit) + (passed ? " passed" : " failed") + " its test: " + roll
                    + " against an index of " + index + ".";
        }
    }

    @Doc("A reacting unit moved. `moved` is in cm: the rolls' total, or less where it reached its goal.")
    @News(2)
    public record DefenderMoved(Seat side, UnitId unit, List<Integer> rolls, int moved, ReactionMove manner)
            implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return manner == ReactionMove.SHORT
                    ? ReactionsState.change(
                            battle,
                            side,
                            unit,
                            old -> new ReactionsState.UnitBearing(old.formation(), old.morale(), battle.turn()))
                    : battle;
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side, unit) + " " + manner.words.formatted(moved + " cm") + ".";
        }
    }
}
