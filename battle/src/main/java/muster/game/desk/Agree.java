package muster.game.desk;

import java.util.function.Function;
import muster.game.DeskCommand;
import muster.game.DeskEvent;
import muster.game.Draft;
import muster.game.Kind;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Range;

@Doc("Agrees to a proposal. The last agreement carries it out.")
public record Agree(@Range(min = 1) int proposal) implements DeskCommand {
    @Override
    public <P> void decide(Draft<P> draft) {
        requireVoter(draft.kind(), draft.play(), draft.seat());
        Refusal.unless(
                !open(draft.desk(), proposal).agreed().contains(draft.seat()),
                "already-agreed",
                "You have already agreed to proposal " + proposal + ".");
        draft.emit(new ProposalAgreed(proposal, draft.seat()));
        carryIfUnanimous(draft, proposal);
    }

    static <P> void requireVoter(Kind<P> kind, P play, Seat seat) {
        if (!kind.voters(play).contains(seat)) {
            throw Refusal.notYours("Only a human player who is still in the game may propose or agree.");
        }
    }

    static <P> void carryIfUnanimous(Draft<P> draft, int id) {
        Docket.Proposal proposal = open(draft.desk(), id);
        if (proposal.agreed().containsAll(draft.kind().voters(draft.play()))) {
            draft.emit(new ProposalCarried(id));
            draft.asUmpire(proposal.command(), proposal.seat());
        }
    }

    private static Docket.Proposal open(Desk desk, int id) {
        return desk.docket().proposals().stream()
                .filter(held -> held.id() == id)
                .findFirst()
                .orElseThrow(() -> Refusal.of(
                        "no-such-proposal", "Proposal " + id + " is not open. A proposal lapses when play moves on."));
    }

    @Doc("A player agreed to a proposal.")
    public record ProposalAgreed(int proposal, Seat seat) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            Docket docket = desk.docket();
            return desk.with(docket.withProposals(Frozen.change(
                    docket.proposals(),
                    held -> held.id() == proposal,
                    held -> new Docket.Proposal(
                            proposal, held.seat(), held.command(), Frozen.plus(held.agreed(), seat)))));
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return names.apply(seat) + " agreed to proposal " + proposal + ".";
        }
    }

    @Doc("Every player agreed. The events after this one are the command's.")
    public record ProposalCarried(int proposal) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk.with(desk.docket()
                    .withProposals(Frozen.without(desk.docket().proposals(), held -> held.id() == proposal)));
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return "Proposal " + proposal + " was carried.";
        }
    }
}
