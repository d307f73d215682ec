package muster.battle.rules.latewards;

import java.util.List;
import java.util.Optional;
import muster.battle.Battle;
import muster.battle.RuleView;
import muster.battle.UnitId;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

@Doc("What one seat knows of the wards and the cup.")
public record LateWardsView(
        @Doc("A side's own wards, and those of the enemy whose chits or units it has seen.")
        List<WardView> wards,

        @Doc("The chits still to be drawn in this turn.") List<WardChit> cup,
        @Doc("Those drawn in this turn, in order.") List<WardChit> drawn,
        @Nullable WardGo acting,

        @Doc("Set during the go in which a ward arrives.") @Nullable
        WardLimits limits)
        implements RuleView {

    @Doc("A ward.")
    public record WardView(
            WardId id,
            String name,
            Seat side,

            @Doc("Those of its units that this seat knows of.")
            List<UnitId> units,

            @Doc("Whether it has yet to arrive.") boolean late,

            @Doc("The turn on which a late ward's chit first goes in.") @Nullable
            Integer dueTurn) {}

    @Doc("The limits on a ward's march onto the field.")
    public record WardLimits(
            ReportWardMarch.WardPace pace,

            @Doc("In inches. It may not come this near to any enemy that it knows of.")
            int keepAway,

            @Doc("Whether a Quick Attack may follow.") boolean quickAttack) {}

    static LateWardsView of(Battle battle, Sight sight) {
        LateWardsSettings settings = LateWardsSettings.of(battle);
        Cup cup = Cup.of(battle);
        WardGo go = battle.clock().inPlay() == null ? null : cup.go();
        return new LateWardsView(
                settings.wards().stream()
                        .flatMap(ward -> view(battle, ward, sight).stream())
                        .toList(),
                cup.chits(),
                cup.drawn(),
                go,
                go != null && go.arriving()
                        ? new WardLimits(ReportWardMarch.WardPace.QUICK_GAIT, settings.keepAway(), false)
                        : null);
    }

    private static Optional<WardView> view(Battle battle, Ward ward, Sight sight) {
        Cup cup = Cup.of(battle);
        List<UnitId> units = battle.side(ward.side()).knownAmong(ward.units(), sight);
        boolean timed =
                ward.delay() > 0 && (sight.knows(ward.side()) || cup.late().containsKey(ward.id()));
        boolean chitSeen = Frozen.concat(cup.chits(), cup.drawn()).stream()
                .anyMatch(chit -> ward.id().equals(chit.ward()));
        return timed || chitSeen || !units.isEmpty()
                ? Optional.of(new WardView(
                        ward.id(), ward.title(), ward.side(), units, cup.awaits(ward), timed ? ward.delay() + 1 : null))
                : Optional.empty();
    }
}
