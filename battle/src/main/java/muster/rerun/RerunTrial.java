package muster.rerun;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import muster.game.Chance;
import muster.game.Game;
import muster.game.Kind;
import muster.game.Referee;
import muster.game.Refusal;
import muster.game.RerunEdit;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Step;
import muster.game.Submission;
import muster.game.desk.Rerun;
import muster.game.form.Frozen;
import muster.wire.Written;

/**
 * Tries a rerun for one seat, with throwaway dice and nothing stored.
 *
 * @param game as it stands, or as it stood before the rerun was proposed
 * @param starter makes the rerun of this kind of game, on logs that store nothing
 */
public record RerunTrial<P>(StoredLog<P> stored, Game<P> game, Starter<P> starter, Seat asker, Rerun command) {
    @FunctionalInterface
    public interface Starter<P> {
        Rerunner<P, ?> start(TrialLog<P> log, Chance dice, Step<P> begun, Reach reach);
    }

    /**
     * @param sight that with which the two positions may be compared
     * @param last the entry that would tell the seats of it
     * @param uncertain the differences that other new dice didn't give
     */
    public record Tried<P>(
            Rerunner<P, ?> run,
            Reach reach,
            Sight sight,
            List<String> differences,
            List<String> uncertain,
            Written<P> last) {}

    /** Refuses a proposal's edits as far as its proposer may know why. */
    void check() {
        run(begin(), Reach.whole(game.head()), ThrowawayDice.fair(0));
    }

    Tried<P> preview() {
        Step<P> begun = begin();
        Reach reach = reach();
        Sight own = game.sightOf(stored.clerk().kind(), asker);
        Sight sight = reach.toThePresent() ? own : own.seeingAll();
        Rerunner<P, ?> run = run(begun, reach, ThrowawayDice.fair(new SplittableRandom().nextLong()));
        List<String> differences = differences(run, sight);
        Set<String> certain = new HashSet<>(differences);
        // The best and the worst dice for either side.
        for (int i = 0; i < 4 && run.newRolls(own.seeingAll()) > 0 && !certain.isEmpty(); i++) {
            certain.retainAll(new HashSet<>(differences(
                    run(begun, reach, ThrowawayDice.extreme(i % 2 == 0, i < 2)), sight)));
        }
        return new Tried<>(
                run, reach, sight, differences, Frozen.without(differences, certain::contains), run.finish());
    }

    private List<String> differences(Rerunner<P, ?> run, Sight sight) {
        return run.differences(run.former(), run.game().play(), sight);
    }

    /** Another's orders, or a march into the fog, would let a blind umpire find secrets out. A result can't be aimed so. */
    private Reach reach() {
        Kind<P> kind = stored.clerk().kind();
        Sight sight = game.sightOf(kind, asker);
        if (sight.all() || game.desk().secrets().openedThrough() == game.head()) {
            return Reach.whole(game.head());
        }
        if (asker.equals(Seat.UMPIRE) && command.edits().stream().noneMatch(RerunEdit::changesACommand)) {
            return new Reach(entry -> true, game.head(), true, false);
        }
        for (int i = 0; i < command.edits().size(); i++) {
            if (!game.desk().secrets().opened(command.edits().get(i).firstEntry(kind, game, sight))) {
                throw new Refusal(
                        Refusal.Ground.NOT_YOURS,
                        "not-opened",
                        "Edit " + (i + 1)
                                + " lies in the part of the game that hasn't opened, so only a full umpire may see what it would do.");
            }
        }
        return Reach.opened(game.desk());
    }

    private Step<P> begin() {
        Kind<P> kind = stored.clerk().kind();
        Referee.Decision<P> decision = Referee.suppose(
                kind,
                game.under(kind, stored.clerk().rules()),
                stored.past(),
                new Submission(Seat.UMPIRE, asker, command, List.of()),
                ThrowawayDice.fair(0),
                stored.now());
        return new Step.Unstored<>(game, decision.entry(), decision.game().closing(decision.entry(), "", kind));
    }

    private Rerunner<P, ?> run(Step<P> begun, Reach reach, Chance dice) {
        Rerunner<P, ?> run = starter.start(new TrialLog<>(stored, begun.after(), dice, false), dice, begun, reach);
        run.run();
        return run;
    }
}
