package muster.game.desk;

import static java.util.Objects.requireNonNull;

import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import muster.game.Game;
import muster.game.Kind;
import muster.game.Referee;
import muster.game.Seat;
import muster.game.Task;

/** The disputes and proposals that wait for a seat. */
public final class DeskTasks {
    private DeskTasks() {}

    public static <P> List<Task> of(Kind<P> kind, Game<P> game, Seat seat) {
        Function<Seat, String> names = Referee.names(kind, game.play());
        Docket docket = game.desk().docket();
        boolean voter = kind.voters(game.play()).contains(seat);
        List<Task> tasks = new ArrayList<>();
        // With no umpire the players rule, by a proposal.
        if (game.desk().seating().umpire() == Umpiring.NONE ? voter : seat.equals(Seat.UMPIRE)) {
            for (Docket.Dispute open : docket.open()) {
                String summary = names.apply(open.seat()) + " disputes entry " + open.entry() + ": " + open.text();
                tasks.add(new Task(Task.TaskType.DISPUTE, summary, open.id(), List.of()));
            }
        }
        for (Docket.Proposal open : docket.proposals()) {
            if (voter && !open.agreed().contains(seat)) {
                tasks.add(new Task(
                        Task.TaskType.PROPOSAL,
                        names.apply(open.seat()) + " proposes " + deed(open, seat, names),
                        open.id(),
                        List.of(
                                new Task.TaskAnswer("Agree", new Agree(open.id())),
                                new Task.TaskAnswer("Object", new ObjectTo(open.id())))));
            }
        }
        return tasks;
    }

    private static String deed(Docket.Proposal proposal, Seat reader, Function<Seat, String> names) {
        return proposal.absentee()
                .map(absent -> absent.equals(reader)
                        ? "that a bot take your place. You have until "
                                + requireNonNull(proposal.objectBy()).truncatedTo(ChronoUnit.SECONDS) + " to object."
                        : "that a bot take the place of " + names.apply(absent) + ".")
                .orElse("this: " + proposal.command().type().replace('-', ' ') + ".");
    }
}
