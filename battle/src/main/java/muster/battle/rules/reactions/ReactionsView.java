package muster.battle.rules.reactions;

import java.util.List;
import java.util.SortedMap;
import muster.battle.Battle;
import muster.battle.RuleView;
import muster.battle.Side;
import muster.battle.UnitId;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

@Doc("The attack that awaits an answer, and how each known unit stands.")
public record ReactionsView(
        ReactionsSettings settings,
        @Nullable MeleeAttack attack,
        @Doc("The units on the table, by side.") SortedMap<Seat, List<FighterView>> sides)
        implements RuleView {
    @Doc("A unit as it stands for a melee.")
    public record FighterView(
            UnitId id,
            UnitFormation formation,
            @Doc("The bases that it has left.") int bases,
            boolean shaken,
            boolean understrength,
            boolean routed,

            @Doc("Whether it rode to intercept this turn and fell short.")
            boolean spent) {}

    static ReactionsView of(Battle battle, Sight sight) {
        return new ReactionsView(
                ReactionsSettings.of(battle),
                battle.ended() ? null : ReactionsState.of(battle).attack(),
                Frozen.index(
                        battle.sides(),
                        Side::id,
                        side -> side.onTable(sight).stream()
                                .filter(Fighter::rated)
                                .map(unit -> view(new Fighter(battle, side.id(), unit)))
                                .toList()));
    }

    private static FighterView view(Fighter unit) {
        return new FighterView(
                unit.id(),
                unit.formation(),
                unit.bases(),
                unit.morale() == UnitMorale.SHAKEN,
                unit.understrength(),
                unit.routed(),
                unit.spent());
    }
}
