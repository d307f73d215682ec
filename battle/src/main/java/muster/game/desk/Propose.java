package muster.game.desk;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Function;
import muster.game.DeskCommand;
import muster.game.DeskEvent;
import muster.game.Draft;
import muster.game.Kind;
import muster.game.News;
import muster.game.Refusal;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.Topics;
import muster.game.UmpireCommand;
import muster.game.form.ByteCount;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc(
        "Puts one of the umpire's commands to the other players, in public. One that depends on the position, such as a rewind, lapses when play moves on.")
public record Propose(UmpireCommand command) implements DeskCommand {
    private static final Duration TIME_TO_OBJECT = Duration.ofDays(7);

    /** Every view carries the open ones whole. */
    private static final int MOST_BYTES_PER_SEAT = 500_000;

    @Override
    public <P> void decide(Draft<P> draft) {
        check(draft.kind(), draft.play(), draft.desk(), draft.seat());
        UmpireCommand read = draft.uses(RuleChange.OUTSIDE_FACTS_ARE_RECORDED) ? command.read(draft) : command;
        long open = draft.desk().docket().proposalsOf(draft.seat()).stream()
                .mapToLong(proposal -> ByteCount.of(proposal.command()))
                .sum();
        Refusal.unlessWithin(
                !draft.uses(RuleChange.THE_DESK_HAS_LIMITS) || open + ByteCount.of(read) <= MOST_BYTES_PER_SEAT,
                "A player's open proposals may have 500 KB in all. Withdraw one, or propose less.");
        draft.rehearse(read);
        int id = draft.desk().docket().proposalsMade() + 1;
        boolean replacesAnother = command.absentee()
                .filter(player -> !player.equals(draft.seat()))
                .isPresent();
        draft.emit(new Proposed(
                id, draft.seat(), read, replacesAnother ? draft.time().plus(TIME_TO_OBJECT) : null));
        Proposals.carryIfAgreed(draft, id);
    }

    static <P> void check(Kind<P> kind, P play, Desk desk, Seat seat) {
        Agree.requireVoter(kind, play, seat);
        Refusal.unless(
                desk.docket().proposalsOf(seat).size() < Docket.MOST_OPEN_PER_SEAT,
                "too-many-proposals",
                "A player may have " + Docket.MOST_OPEN_PER_SEAT + " proposals open.");
    }

    @Doc("A player proposed one of the umpire's commands.")
    @News(value = 2, own = 0, of = "seat")
    public record Proposed(
            int proposal,
            Seat seat,
            UmpireCommand command,

            @Doc("For a bot in another's place: from this time on it needs no word from him.") @Nullable
            Instant objectBy)
            implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            Docket.Proposal made = new Docket.Proposal(proposal, seat, command, List.of(seat), objectBy);
            return desk.with(desk.docket().plus(made));
        }

        @Override
        public Topics topics() {
            return Topics.until(Topics.of("proposal", proposal));
        }

        @Override
        public String summary(Function<Seat, String> names) {
            String made = names.apply(seat) + " made proposal " + proposal + ", to " + command.deed(names) + ".";
            return objectBy == null
                    ? made
                    : made + " " + names.apply(command.absentee().orElseThrow()) + " has until "
                            + objectBy.truncatedTo(ChronoUnit.SECONDS) + " to object, or a bot takes over.";
        }
    }
}
