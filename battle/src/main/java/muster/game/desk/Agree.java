package muster.game.desk;

import java.util.function.Function;
import muster.game.DeskCommand;
import muster.game.DeskEvent;
import muster.game.Draft;
import muster.game.Kind;
import muster.game.News;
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
                !draft.desk().docket().proposal(proposal).agreed().contains(draft.seat()),
                "already-agreed",
                "You have already agreed to proposal " + proposal + ".");
        draft.emit(new ProposalAgreed(proposal, draft.seat()));
        Proposals.carryIfAgreed(draft, proposal);
    }

    static <P> void requireVoter(Kind<P> kind, P play, Seat seat) {
        if (!kind.voters(play).contains(seat)) {
            throw Refusal.notYours("Only a human player who is still in the game may propose, agree or object.");
        }
    }

    @Doc("A player agreed to a proposal.")
    @News(0)
    public record ProposalAgreed(int proposal, Seat seat) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            Docket docket = desk.docket();
            return desk.with(docket.withProposals(
                    Frozen.change(docket.proposals(), held -> held.id() == proposal, held -> held.agreedBy(seat))));
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return names.apply(seat) + " agreed to proposal " + proposal + ".";
        }
    }
}
