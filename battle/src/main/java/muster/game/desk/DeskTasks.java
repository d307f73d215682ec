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
import muster.game.form.Frozen;

/** The disputes that wait for a ruling, and the proposals that wait for votes. Play goes on meanwhile. */
public final class DeskTasks {
    private DeskTasks() {}

    public static <P> List<Task> of(Kind<P> kind, Game<P> game) {
        Function<Seat, String> names = Referee.names(kind, game.play());
        Docket docket = game.desk().docket();
        List<Seat> voters = kind.voters(game.play());
        List<Task> tasks = new ArrayList<>();

        for (Docket.Dispute open : docket.open()) {
            String who = names.apply(open.seat());
            for (Seat judge : judges(game.desk(), voters, open)) {
                tasks.add(Task.of(
                                judge,
                                Task.TaskType.DISPUTE,
                                "rule on a dispute from " + who,
                                who + " disputes entry " + open.entry() + ": " + open.text())
                        .numbered(open.id())
                        .blocking(false));
            }
        }
        for (Docket.Proposal open : docket.proposals()) {
            String who = names.apply(open.seat());
            for (Seat voter : Frozen.without(voters, open.agreed()::contains)) {
                tasks.add(Task.of(
                                voter,
                                Task.TaskType.PROPOSAL,
                                "vote on a proposal from " + who,
                                who + " proposes " + deed(open, voter, names),
                                new Task.TaskAnswer("Agree", new Agree(open.id())),
                                new Task.TaskAnswer("Object", new ObjectTo(open.id())))
                        .numbered(open.id())
                        .blocking(false));
            }
        }
        return tasks;
    }

    /** With no umpire the players rule, by a proposal. Once one is made, only its votes are awaited. */
    private static List<Seat> judges(Desk desk, List<Seat> voters, Docket.Dispute dispute) {
        if (desk.seating().umpire() != Umpiring.NONE) {
            return List.of(Seat.UMPIRE);
        }
        boolean proposed = Frozen.any(
                desk.docket().proposals(),
                open -> open.command() instanceof RuleOnDispute ruling && ruling.dispute() == dispute.id());
        return proposed ? List.of() : voters;
    }

    private static String deed(Docket.Proposal proposal, Seat reader, Function<Seat, String> names) {
        return proposal.absentee().filter(reader::equals).isPresent()
                ? "that a bot take your place. You have until "
                        + requireNonNull(proposal.objectBy()).truncatedTo(ChronoUnit.SECONDS) + " to object."
                : "to " + proposal.command().deed(names) + ".";
    }
}
