package muster.game.desk;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import muster.game.Addressed;
import muster.game.AnyTimeCommand;
import muster.game.DeskCommand;
import muster.game.DeskEvent;
import muster.game.Draft;
import muster.game.Game;
import muster.game.Handover;
import muster.game.Kind;
import muster.game.News;
import muster.game.PlayEvent;
import muster.game.Refusal;
import muster.game.Repeatable;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.ServerCommand;
import muster.game.Step;
import muster.game.Submission;
import muster.game.Topics;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/** When a proposal is carried, and when it lapses. */
public final class Proposals {
    private Proposals() {}

    @Doc(
            "`overtaken` is a command that would now be refused, and `player-present` a sign of life from the player whom a bot was to replace.")
    public enum LapseCause {
        PLAY_MOVED_ON,
        OVERTAKEN,
        OBJECTION,
        WITHDRAWN,
        PLAYER_PRESENT
    }

    /** Ends every entry. */
    public static <P> void review(Draft<P> draft, Game<P> before) {
        if (!draft.uses(RuleChange.PROPOSALS_ARE_REVIEWED)
                || draft.desk().docket().proposals().isEmpty()) {
            return;
        }
        boolean movedOn = movedOn(draft);
        boolean changed = changed(draft, before);
        for (Docket.Proposal open : draft.desk().docket().proposals()) {
            // During a rerun, the rest wait for its end.
            boolean waits = draft.desk().timeline().rerun() != null && open.command() instanceof AnyTimeCommand;
            if (open.id() <= before.desk().docket().proposalsMade() && !waits) {
                lapse(draft, before, open, movedOn, changed).ifPresent(draft::emit);
            }
        }
    }

    private static <P> Optional<ProposalLapsed> lapse(
            Draft<P> draft, Game<P> before, Docket.Proposal open, boolean movedOn, boolean changed) {
        Kind<P> kind = draft.kind();
        if (open.absentee().filter(draft.by()::equals).isPresent()) {
            return Optional.of(new ProposalLapsed(open.id(), LapseCause.PLAYER_PRESENT, draft.by()));
        }
        boolean ended = kind.over(draft.play()) && !kind.over(before.play());
        if (ended || (!(open.command() instanceof AnyTimeCommand) && movedOn)) {
            return Optional.of(new ProposalLapsed(open.id(), LapseCause.PLAY_MOVED_ON, null));
        }
        return changed
                        && (kind.voters(draft.play()).isEmpty()
                                || !Refusal.passes(() -> draft.rehearse(open.command(), open.seat())))
                ? Optional.of(new ProposalLapsed(open.id(), LapseCause.OVERTAKEN, null))
                : Optional.empty();
    }

    /** Whether a command that passed before this entry could now be refused. Votes, notes and other proposals have no bearing on it. */
    private static <P> boolean changed(Draft<P> draft, Game<P> before) {
        Desk was = before.desk();
        return was.docket().reviewedUnder() != was.rules()
                || was.timeline().rerun() != null
                || !draft.play().equals(before.play())
                || !draft.desk().docket().disputes().equals(was.docket().disputes())
                || !draft.desk().with(was.docket()).equals(was);
    }

    private static boolean movedOn(Draft<?> draft) {
        return draft.events().stream()
                .map(Addressed::event)
                .anyMatch(event -> event instanceof Rewound
                        || (event instanceof PlayEvent<?> move && move.movesPlayOn() && !(move instanceof Handover)));
    }

    /**
     * From when its present votes are enough, if they ever are. A bot for one absent player needs no word from another
     * who has had his own time to object, or two could freeze a game between them.
     */
    private static Optional<Instant> carriedFrom(Docket.Proposal proposal, Docket docket, List<Seat> voters) {
        List<Seat> silent = Frozen.without(voters, proposal.agreed()::contains);
        if (silent.size() == voters.size() || (!silent.isEmpty() && proposal.objectBy() == null)) {
            return Optional.empty();
        }
        Instant from = Instant.EPOCH;
        for (Seat player : silent) {
            Optional<Instant> excused = docket.proposals().stream()
                    .filter(other -> other.absentee().filter(player::equals).isPresent())
                    .map(other -> requireNonNull(other.objectBy()))
                    .min(Comparator.naturalOrder());
            if (excused.isEmpty()) {
                return excused;
            }
            from = Collections.max(List.of(from, excused.get()));
        }
        return Optional.of(from);
    }

    private static <P> boolean agreed(Kind<P> kind, P play, Docket docket, Docket.Proposal proposal, Instant now) {
        return carriedFrom(proposal, docket, kind.voters(play))
                .filter(from -> !from.isAfter(now))
                .isPresent();
    }

    static <P> boolean carryIfAgreed(Draft<P> draft, int id) {
        Docket docket = draft.desk().docket();
        Docket.Proposal proposal = docket.proposal(id);
        boolean agreed = agreed(draft.kind(), draft.play(), docket, proposal, draft.time());
        if (agreed) {
            draft.emit(new ProposalCarried(id));
            draft.asUmpire(proposal.command(), proposal.seat());
        }
        return agreed;
    }

    /** The proposal that an entry carried, as a rerun repeats it: from the umpire's seat, and by its proposer. Its votes stand. */
    public static Optional<Submission> repeatableIn(Step<?> step) {
        return step.entry().eventsOf(ProposalCarried.class).stream()
                .findFirst()
                .map(carried -> step.entry().eventsOf(Propose.Proposed.class).stream()
                        .map(made -> new Submission(Seat.UMPIRE, made.seat(), made.command(), List.of()))
                        .findFirst()
                        .orElseGet(() -> {
                            Docket.Proposal open = step.before().desk().docket().proposal(carried.proposal());
                            return new Submission(Seat.UMPIRE, open.seat(), open.command(), List.of());
                        }))
                .filter(proposed -> proposed.command() instanceof Repeatable);
    }

    /** The oldest proposal that has come to have its votes with nobody casting one. */
    public static <P> Optional<Submission> due(Kind<P> kind, Game<P> game, Instant now) {
        Docket docket = game.desk().docket();
        return docket.proposals().stream()
                .filter(open -> game.desk().uses(RuleChange.PROPOSALS_ARE_REVIEWED)
                        && agreed(kind, game.play(), docket, open, now))
                .findFirst()
                .map(open -> Submission.byServer(new CarryProposal(open.id())));
    }

    /** When one will next be {@link #due}, if nothing else happens. */
    public static <P> Optional<Instant> nextDue(Kind<P> kind, Game<P> game) {
        Docket docket = game.desk().docket();
        return docket.proposals().stream()
                .flatMap(open -> carriedFrom(open, docket, kind.voters(game.play())).stream())
                .min(Comparator.naturalOrder());
    }

    @Doc(
            "Carries a proposal whose last missing voter has left, or has let his time to object run out. The server sends it.")
    public record CarryProposal(int proposal) implements DeskCommand, ServerCommand {
        @Override
        public <P> void decide(Draft<P> draft) {
            Refusal.unless(carryIfAgreed(draft, proposal), "not-due", "Proposal " + proposal + " lacks the votes.");
        }
    }

    @Doc("Every player whose word it needed agreed. The events after this one are the command's.")
    @News(2)
    public record ProposalCarried(int proposal) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk.with(desk.docket().without(proposal));
        }

        @Override
        public Topics topics() {
            return Topics.closing(Topics.of("proposal", proposal));
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return "Proposal " + proposal + " was carried.";
        }
    }

    @Doc("A proposal closed without being carried.")
    @News(2)
    public record ProposalLapsed(
            int proposal,
            LapseCause cause,

            @Doc("The player who closed it, if one did.") @Nullable
            Seat seat) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk.with(desk.docket().without(proposal));
        }

        @Override
        public Topics topics() {
            return Topics.closing(Topics.of("proposal", proposal));
        }

        @Override
        public String summary(Function<Seat, String> names) {
            String player = seat == null ? "" : names.apply(seat);
            return "Proposal " + proposal + " lapsed, since "
                    + switch (cause) {
                        case PLAY_MOVED_ON -> "play moved on.";
                        case OVERTAKEN -> "it can no longer be carried out.";
                        case OBJECTION -> player + " objected.";
                        case WITHDRAWN -> player + " withdrew it.";
                        case PLAYER_PRESENT -> player + " is still playing.";
                    };
        }
    }
}
