package muster.game.desk;

import java.util.List;
import java.util.function.Function;
import muster.game.DeskCommand;
import muster.game.DeskEvent;
import muster.game.Draft;
import muster.game.Kind;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.UmpireCommand;
import muster.game.form.Doc;
import muster.game.form.Frozen;

@Doc("Puts one of the umpire's commands to the other players, in public. It lapses when play moves on.")
public record Propose(UmpireCommand command) implements DeskCommand {
    @Override
    public <P> void decide(Draft<P> draft) {
        check(draft.kind(), draft.play(), draft.desk(), draft.seat());
        draft.rehearse(command);
        int id = draft.desk().docket().proposalsMade() + 1;
        draft.emit(new Proposed(id, draft.seat(), command));
        Agree.carryIfUnanimous(draft, id);
    }

    static <P> void check(Kind<P> kind, P play, Desk desk, Seat seat) {
        Agree.requireVoter(kind, play, seat);
        Refusal.unless(
                desk.docket().proposals().stream()
                                .filter(open -> open.seat().equals(seat))
                                .count()
                        < Docket.MOST_OPEN_PER_SEAT,
                "too-many-proposals",
                "A player may have " + Docket.MOST_OPEN_PER_SEAT + " proposals open.");
    }

    @Doc("A player proposed one of the umpire's commands.")
    public record Proposed(int proposal, Seat seat, UmpireCommand command) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            Docket docket = desk.docket();
            Docket.Proposal made = new Docket.Proposal(proposal, seat, command, List.of(seat));
            return desk.with(new Docket(docket.disputes(), Frozen.plus(docket.proposals(), made), proposal));
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return names.apply(seat) + " made proposal " + proposal + ": " + command.type() + ".";
        }
    }
}
