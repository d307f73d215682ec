package muster.battle.why;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import muster.battle.Battle;
import muster.battle.Battles;
import muster.battle.Side;
import muster.battle.Unit;
import muster.battle.units.Casualties;
import muster.game.Entry;
import muster.game.Event;
import muster.game.Kind;
import muster.game.PlayEvent;
import muster.game.Referee;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Subject;
import muster.game.form.Frozen;
import muster.game.why.Explainable;
import muster.game.why.Explainer;
import muster.game.why.Inquiry;
import muster.game.why.Shown;
import muster.game.why.Tally;
import muster.game.why.WhyQuestion;
import org.jspecify.annotations.Nullable;

/** Explains the strength and the losses of a battle's units, and of the sides, allies and armies that they make up. */
public final class BattleExplainer extends Explainer<Battle> {
    public static final BattleExplainer INSTANCE = new BattleExplainer();

    private BattleExplainer() {}

    @Override
    protected Kind<Battle> kind() {
        return Battles.KIND;
    }

    @Override
    protected List<Explainable<Battle>> figures(Battle battle, Sight sight, WhyQuestion question) {
        Subject of = question.of();
        if (of == null) {
            return List.of();
        }
        if (of.is(Subject.Type.UNIT)
                && units(battle, sight, of, question.country()).size() > 1) {
            throw Refusal.badParameter("Both sides have a unit '" + of.id() + "'. Say whose with 'country'.");
        }
        // The other side may have had a unit of the same id, under an earlier roster.
        Seat side = question.country() != null || !of.is(Subject.Type.UNIT)
                ? question.country()
                : Frozen.first(
                                battle.sides(),
                                one -> !units(battle, sight, of, one.id()).isEmpty())
                        .map(Side::id)
                        .orElse(null);
        return List.of(
                total("strength", of, side, Unit::totalStrength).opening("Its strength is"),
                total("lost", of, side, Unit::totalLost));
    }

    /** A loss follows from the fight before it, or else a player reported it. */
    @Override
    protected Optional<String> leadUp(
            Entry entry, Inquiry.@Nullable Happened<Battle> previous, PlayEvent<Battle> event, Battle battle) {
        if (!isLoss(event)) {
            return Optional.empty();
        }
        if (previous == null) {
            return Optional.of(Referee.names(kind(), battle).apply(entry.seat()) + " reported:");
        }
        return Optional.ofNullable(isLoss(previous.event()) ? previous.leadUp() : previous.summary());
    }

    private static boolean isLoss(Event event) {
        return event instanceof Casualties.LossTaken || event instanceof Casualties.UnitDestroyed;
    }

    private static Tally<Battle> total(String figure, Subject of, @Nullable Seat side, ToIntFunction<List<Unit>> sum) {
        return Tally.of(
                figure,
                (battle, sight) -> Optional.of(units(battle, sight, of, side))
                        .filter(units -> !units.isEmpty()
                                || (of.is(Subject.Type.COUNTRY)
                                        && battle.findSide(new Seat(of.id())).isPresent()))
                        .map(units -> Shown.of(sum.applyAsInt(units))));
    }

    /** Those of a subject that the eyes know of. */
    private static List<Unit> units(Battle battle, Sight sight, Subject of, @Nullable Seat only) {
        return battle.sides().stream()
                .filter(side -> only == null || side.id().equals(only))
                .flatMap(side -> side.knownTo(battle.ended() ? sight.seeingAll() : sight).stream()
                        .filter(unit -> belongs(unit, side, of)))
                .toList();
    }

    private static boolean belongs(Unit unit, Side side, Subject of) {
        return switch (of.type().orElseThrow()) {
            case UNIT -> unit.id().value().equals(of.id());
            case FORCE -> of.id().equals(unit.listed().army());
            case COUNTRY ->
                side.id().value().equals(of.id())
                        || new Seat(of.id()).equals(unit.listed().country());
            case PLACE, BATTLE -> false;
        };
    }
}
