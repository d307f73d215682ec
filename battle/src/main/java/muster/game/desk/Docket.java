package muster.game.desk;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.UmpireCommand;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Sealed;
import org.jspecify.annotations.Nullable;

/**
 * The disputes and proposals before the desk, and the seats whose report on the battle stands.
 *
 * @param reviewedUnder the version of the rules under which the proposals last passed
 */
public record Docket(
        List<Dispute> disputes, List<Proposal> proposals, int proposalsMade, List<Seat> reporters, int reviewedUnder) {
    static final Docket EMPTY = new Docket(List.of(), List.of(), 0, List.of(), 0);

    /** Every view carries the open ones, so their number has a bound. */
    static final int MOST_OPEN_PER_SEAT = 20;

    public record Dispute(
            int id,
            Seat seat,
            int entry,
            String text,
            @Nullable Sealed secretText,
            @Nullable Ruling ruling) {}

    public record Ruling(
            int entry,
            boolean upheld,
            String text,
            @Nullable String secretText) {}

    @Doc("An umpire's command that takes effect once every human player has agreed.")
    public record Proposal(
            int id,
            Seat seat,
            UmpireCommand command,
            List<Seat> agreed,

            @Doc("For a bot in another's place: from this time on it needs no word from him.") @Nullable
            Instant objectBy) {

        /** The player whom it would replace, until he has agreed. */
        public Optional<Seat> absentee() {
            return command.absentee().filter(player -> objectBy != null && !agreed.contains(player));
        }

        Proposal agreedBy(Seat voter) {
            return new Proposal(id, seat, command, Frozen.plus(agreed, voter), objectBy);
        }
    }

    public List<Dispute> open() {
        return disputes.stream().filter(dispute -> dispute.ruling() == null).toList();
    }

    Docket withDisputes(List<Dispute> next) {
        return new Docket(next, proposals, proposalsMade, reporters, reviewedUnder);
    }

    Docket withReporters(List<Seat> next) {
        return new Docket(disputes, proposals, proposalsMade, next, reviewedUnder);
    }

    Docket reviewed(int rules) {
        return new Docket(disputes, proposals, proposalsMade, reporters, rules);
    }

    Docket plus(Proposal made) {
        return new Docket(disputes, Frozen.plus(proposals, made), made.id(), reporters, reviewedUnder);
    }

    List<Proposal> proposalsOf(Seat seat) {
        return Frozen.without(proposals, open -> !open.seat().equals(seat));
    }

    Docket changing(int dispute, UnaryOperator<Dispute> change) {
        return withDisputes(Frozen.change(disputes, held -> held.id() == dispute, change));
    }

    Docket withProposals(List<Proposal> next) {
        return new Docket(disputes, next, proposalsMade, reporters, reviewedUnder);
    }

    Docket without(int proposal) {
        return withProposals(Frozen.without(proposals, held -> held.id() == proposal));
    }

    Proposal proposal(int id) {
        return proposals.stream()
                .filter(held -> held.id() == id)
                .findFirst()
                .orElseThrow(() -> Refusal.of(
                        "no-such-proposal",
                        "Proposal " + id + " is not open: it was carried, has lapsed, or was never made."));
    }
}
