package muster.game.desk;

import muster.game.DeskCommand;
import muster.game.Draft;
import muster.game.form.Doc;
import muster.game.form.Range;

@Doc("Turns a proposal down, or withdraws your own. It lapses at once.")
public record ObjectTo(@Range(min = 1) int proposal) implements DeskCommand {
    @Override
    public <P> void decide(Draft<P> draft) {
        Agree.requireVoter(draft.kind(), draft.play(), draft.seat());
        Docket.Proposal open = draft.desk().docket().proposal(proposal);
        Proposals.LapseCause cause =
                open.seat().equals(draft.seat()) ? Proposals.LapseCause.WITHDRAWN : Proposals.LapseCause.OBJECTION;
        draft.emit(new Proposals.ProposalLapsed(proposal, cause, draft.seat()));
    }
}
