package muster.game.desk;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import muster.game.Action;
import muster.game.DeskCommand;
import muster.game.Draft;
import muster.game.Game;
import muster.game.Kind;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.UmpireCommand;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;

@Doc("Puts the game back to how it stood after entry `to`. Nothing is deleted, and new entries get new dice.")
public record Rewind(
        @Range(min = 1, max = Integer.MAX_VALUE) int to,
        @Range(min = 1) String reason) implements DeskCommand, UmpireCommand {
    @Override
    public String deed(Function<Seat, String> names) {
        return UmpireCommand.because("rewind to entry " + to, reason);
    }

    @Override
    public <P> void decide(Draft<P> draft) {
        draft.kind().requireCorrectable(draft.play());
        int head = draft.n() - 1;
        Refusal.unless(
                to < head,
                "no-such-entry",
                "The last entry is " + head + ": rewind to one before it, not to " + to + ".");
        draft.desk().timeline().cutBy(to).ifPresent(by -> {
            throw Refusal.of("voided-entry", "Entry " + to + " lies in the play that entry " + by + " voided.");
        });
        carryOut(draft, to, reason);
    }

    /** Goes back, and sees to it that the play from there has a seed that nobody has read. */
    public static <P> void carryOut(Draft<P> draft, int to, String reason) {
        draft.emit(new Rewound(to, reason));
        Secrets secrets = draft.desk().secrets();
        if (!draft.kind().over(draft.play()) && (secrets.revealedAt(to) || secrets.commitment() == null)) {
            draft.reseed();
        }
        draft.desk().seating().reassignedAfter(to).forEach(seat -> draft.kind().newPlayer(draft, seat));
        draft.kind().restartDeadline(draft);
    }

    @Override
    public boolean previewable() {
        return true;
    }

    static <P> Optional<Action> offer(Kind<P> kind, Game<P> game) {
        if (game.head() < 2 || !Refusal.passes(() -> kind.requireCorrectable(game.play()))) {
            return Optional.empty();
        }
        // Only the head itself can have voided the entry before it.
        List<Timeline.Cut> cuts = game.desk().timeline().cuts();
        boolean justCut = !cuts.isEmpty() && cuts.get(cuts.size() - 1).by() == game.head();
        int latest = justCut ? cuts.get(cuts.size() - 1).to() : game.head() - 1;
        if (latest == 0) {
            return Optional.empty();
        }
        Form form = Form.of(new Rewind(latest, "The last entry was a mistake.")).between("to", 1, latest);
        return Optional.of(Action.of("Rewind", form));
    }
}
