package muster.battle.rules.reactions;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.function.Predicate;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Phase;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.UnitId;
import muster.battle.rules.reactions.MeleeAttack.AttackFace;
import muster.game.Action;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc("In your movement or combat phase, declares a melee attack. Play then waits for the defender to `react`.")
public record DeclareAttack(
        UnitId unit,
        @Doc("An enemy unit.") UnitId target,

        @Doc("To the target, in cm.") @Range(max = MeleeAttack.FARTHEST)
        int distance,

        @Doc("How far the attacker can move, in cm.") @Range(max = MeleeAttack.FARTHEST)
        int reach,

        @Doc("`front`, if not given.") @Nullable AttackFace from,

        @Doc("Whether the target stands in woods.") @Nullable
        Boolean woods,

        @Doc("In woods, how many of the attacker's own companies are in contact. All, if not given.")
        @Range(min = 1, max = 100)
        @Nullable
        Integer companies,

        @Doc("In woods, your battalions that try to join the melee.") @Range(max = 50) @Nullable
        List<Joiner> join,

        @Doc("Whose company leads, if not the attacker's.") @Nullable
        UnitId leading,

        @Doc("Other enemy units that have the attacker in range. A bot fires with these, since it can't measure.")
        @Range(max = Volleys.MOST_SUPPORT)
        @Nullable
        List<UnitId> covering,

        @Doc("A bot's side, when you move its figures.") @Nullable
        Seat side)
        implements BattleCommand {
    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Side army = Checks.mindedSide(draft, side);
        Side enemy = battle.enemyOf(army.id());
        check(battle, army);
        Fighter attacker = Fighter.named(battle, army, unit, draft.sight());
        Fighter defender = Fighter.named(battle, enemy, target, draft.sight());
        checkAttacker(attacker);
        Refusal.unless(
                distance <= reach,
                "out-of-reach",
                attacker.name() + " can move " + reach + " cm, and the target is " + distance + " cm away.");
        boolean wooded = Boolean.TRUE.equals(woods);
        List<Joiner> friends = requireNonNullElse(join, List.of());
        Joining.check(attacker, wooded, companies, friends, leading, draft.sight());
        List<UnitId> inRange = requireNonNullElse(covering, List.of());
        Volleys.checkSupport(defender, inRange, draft.sight());
        AttackFace face =
                from == null || wooded || defender.formation() == UnitFormation.SQUARE ? AttackFace.FRONT : from;
        draft.emit(new AttackDeclared(
                army.id(), unit, target, distance, reach, face, wooded, companies, friends, leading, inRange));
    }

    private static void check(Battle battle, Side side) {
        Checks.fighting(battle);
        Refusal.unless(
                side.id().equals(battle.clock().inPlay()) && battle.clock().phase() != Phase.COMMAND,
                "wrong-phase",
                "A side may attack only in its own movement or combat phase. " + Checks.now(battle));
        Checks.noQuestion(battle);
    }

    private static void checkAttacker(Fighter attacker) {
        Refusal.unless(
                !attacker.routed(), "routed", attacker.name() + " is routed, and can't attack until it rallies.");
    }

    /** The example pairs units off in turn, so that it isn't always the same attack. */
    static void offer(Battle battle, Side side, Offers offers) {
        if (!Refusal.passes(() -> check(battle, side))) {
            return;
        }
        List<Fighter> able = Refusal.passing(Fighter.all(battle, side.id()), DeclareAttack::checkAttacker);
        List<Fighter> targets = Fighter.all(battle, battle.enemyOf(side.id()).id());
        if (able.isEmpty() || targets.isEmpty()) {
            return;
        }
        int next = ReactionsState.of(battle).declared();
        Fighter attacker = pick(able, fighter -> !fighter.artillery(), next);
        Fighter target = pick(
                targets,
                fighter -> fighter.unit().zone() == attacker.unit().zone().opposite(),
                next / 2);
        int distance = attacker.cavalry() ? 25 : 10;
        Form form = Form.of(new DeclareAttack(
                        attacker.id(),
                        target.id(),
                        distance,
                        distance + 7,
                        null,
                        null,
                        null,
                        null,
                        null,
                        null,
                        side.id()))
                .oneOf("unit", Fighter.choices(able))
                .between(
                        "companies",
                        1,
                        able.stream().mapToInt(Fighter::companies).max().orElseThrow())
                .oneOf("target", Fighter.choices(targets))
                .oneOf(
                        "covering/*",
                        Fighter.choices(targets.stream().filter(Fighter::shoots).toList()));
        offers.add(Action.of(
                "Declare an attack",
                Joining.narrow(form, able.stream().filter(Fighter::foot).toList())));
    }

    private static Fighter pick(List<Fighter> all, Predicate<Fighter> preferred, int next) {
        List<Fighter> best = all.stream().anyMatch(preferred)
                ? all.stream().filter(preferred).toList()
                : all;
        return best.get(next % best.size());
    }

    @Doc("A side declared a melee attack. `from` is as it counts: always `front` in woods, and against a square.")
    public record AttackDeclared(
            Seat side,
            UnitId unit,
            UnitId target,
            int distance,
            int reach,
            AttackFace from,
            boolean woods,

            @Doc("The attacker's own companies in contact, if not all.") @Nullable
            Integer companies,

            List<Joiner> join,
            @Nullable UnitId leading,
            List<UnitId> covering)
            implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            Seat defending = battle.enemyOf(side).id();
            return ReactionsState.awaiting(
                    battle,
                    new MeleeAttack(
                            side, unit, defending, target, distance, reach, from, woods, companies, join, leading,
                            covering, List.of()));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side, unit) + " attacked the " + Words.of(from) + " of "
                    + battle.enemyOf(side).unit(target).name() + (woods ? " in the woods" : "") + ", from " + distance
                    + " cm.";
        }
    }
}
