package muster.battle.result;

import java.util.ArrayList;
import java.util.List;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.game.Action;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;

/** What a side can say to end the battle, other than to report its result. */
public final class AnswerResult {
    private AnswerResult() {}

    private static Report awaiting(Battle battle, Seat side) {
        Checks.notEnded(battle);
        Report report = battle.report();
        if (report == null) {
            throw Refusal.of("no-report", "No result has been reported.");
        }
        Refusal.unless(
                !report.side().equals(side),
                "own-report",
                "It is for " + battle.enemyOf(side).name() + " to answer your report.");
        return report;
    }

    public static List<Action> offer(Battle battle, Seat side) {
        List<Action> actions = new ArrayList<>();
        if (Refusal.passes(() -> Tally.fit(battle, battle.side(side), awaiting(battle, side), Sight.of(side)))) {
            actions.add(Action.of("Confirm the result", new ConfirmResult()));
        }
        if (Refusal.passes(() -> awaiting(battle, side))) {
            actions.add(Action.of("Reject the result", new RejectResult()));
        }
        actions.add(Action.of("Concede", new Concede()));
        return actions.stream().map(action -> action.in(Action.Group.RESULT)).toList();
    }

    @Doc("Accepts the other side's report, which ends the battle.")
    public record ConfirmResult() implements BattleCommand {
        @Override
        public void decide(Draft<Battle> draft) {
            Side own = Checks.ownSide(draft);
            Report report = awaiting(draft.play(), own.id());
            Ending.book(draft, own, report, draft.sight());
            Side reporter = draft.play().side(report.side());
            // His part fitted when he reported it. If it no longer does, why not is his secret, and what is recorded
            // stands.
            if (Refusal.passes(() -> Tally.fit(draft.play(), reporter, report, Sight.of(reporter.id())))) {
                Ending.book(draft, reporter, report, Sight.of(reporter.id()));
            }
            Ending.end(draft, report.winner(), Result.How.AGREED);
        }
    }

    @Doc("Turns down the other side's report. The battle goes on.")
    public record RejectResult() implements BattleCommand {
        @Override
        public void decide(Draft<Battle> draft) {
            Seat side = Checks.ownSide(draft).id();
            awaiting(draft.play(), side);
            draft.emit(new ResultRejected(side));
        }
    }

    @Doc("Gives the battle up, with the losses recorded so far.")
    public record Concede() implements BattleCommand {
        @Override
        public void decide(Draft<Battle> draft) {
            Seat side = Checks.ownSide(draft).id();
            Checks.notEnded(draft.play());
            Ending.end(draft, draft.play().enemyOf(side).id(), Result.How.CONCEDED);
        }
    }

    @Doc("A side turned down the other's report.")
    @News(2)
    public record ResultRejected(Seat side) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return battle.withReport(null);
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " rejected the reported result.";
        }
    }
}
