package muster.battle.result;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.BattleEvent;
import muster.battle.Side;
import muster.battle.UnitId;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.ServerCommand;
import muster.game.Sight;
import muster.game.Submission;
import muster.game.form.Doc;
import muster.game.form.Frozen;

/** Whose word a reported result needs, where allies have a say. */
public final class Consent {
    private Consent() {}

    /** The human allies that the result would cost elements. */
    static List<Seat> alliesAffected(Battle battle, Report report) {
        Allies allies = battle.outcome().allies();
        if (!allies.haveASay()) {
            return List.of();
        }
        Sight all = Sight.of(Seat.UMPIRE).seeingAll();
        return allies.countries().stream()
                .filter(ally -> {
                    Side side = Detachments.joined(battle, battle.side(ally.side()), report);
                    Set<UnitId> further = Refusal.passes(() -> LossAllocation.fit(battle, side, report, all))
                            ? LossAllocation.fit(battle, side, report, all).keySet()
                            : Set.of();
                    return !ally.bot()
                            && side.units().stream()
                                    .anyMatch(unit ->
                                            ally.id().equals(unit.listed().country())
                                                    && (unit.lost() > 0 || further.contains(unit.id())));
                })
                .map(Allies.Ally::id)
                .toList();
    }

    /** Those who have yet to confirm the report that stands. */
    public static List<Seat> awaited(Battle battle) {
        Report report = battle.report();
        if (report == null || battle.ended()) {
            return List.of();
        }
        Side enemy = battle.enemyOf(report.side());
        return Frozen.without(
                Frozen.concat(enemy.bot() ? List.of() : List.of(enemy.id()), alliesAffected(battle, report)),
                battle.outcome().agreed()::contains);
    }

    /** Says whether the report still waits for someone after this seat's word, which is then noted. */
    static boolean waitsAfter(Draft<Battle> draft, Seat seat) {
        boolean waits = !Frozen.without(awaited(draft.play()), seat::equals).isEmpty();
        if (waits) {
            draft.emit(new ResultAccepted(seat));
        }
        return waits;
    }

    /** The last ally that it waited for has been handed to a bot. */
    public static Optional<Submission> due(Battle battle) {
        boolean complete = battle.outcome().allies().haveASay()
                && battle.report() != null
                && !battle.ended()
                && awaited(battle).isEmpty();
        return complete ? Optional.of(Submission.byServer(new CloseResult())) : Optional.empty();
    }

    @Doc("Ends a battle whose reported result needs nobody else's word. The server sends it.")
    public record CloseResult() implements BattleCommand, ServerCommand {
        @Override
        public void decide(Draft<Battle> draft) {
            Refusal.unless(due(draft.play()).isPresent(), "not-due", "The result still needs someone's word.");
            close(draft);
        }
    }

    static void close(Draft<Battle> draft) {
        Report report = requireNonNull(draft.play().report());
        draft.play().sides().forEach(side -> Ending.bookIfItFits(draft, side, report, draft.sight()));
        Ending.end(draft, report.winner(), Result.How.AGREED);
    }

    @Doc("A side or an ally confirmed the reported result, which still needs another's word.")
    public record ResultAccepted(Seat country) implements BattleEvent {
        @Override
        public Battle apply(Battle battle) {
            return battle.with(battle.outcome().agreedBy(country));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(country) + " confirmed the reported result.";
        }
    }
}
