package muster.game.desk;

import java.util.List;
import java.util.function.Function;
import muster.game.DeskCommand;
import muster.game.DeskEvent;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.ServerCommand;
import muster.game.form.Doc;
import muster.game.form.Frozen;

@Doc("Ends a rerun, and tells each seat what it has changed. The server sends it.")
public record FinishRerun(String reason, RerunOutcome outcome, List<Telling> tellings)
        implements DeskCommand, ServerCommand {
    @Doc(
            "A rerun is `whole` if it played everything again, and `stopped` if it came to a battle that nobody has fought.")
    public enum RerunOutcome {
        WHOLE,
        STOPPED
    }

    @Doc("What one seat is told of a rerun.")
    public record Telling(Seat seat, List<String> differences, List<String> lapsed) {}

    @Override
    public <P> void decide(Draft<P> draft) {
        Integer rerun = draft.desk().timeline().rerun();
        if (rerun == null) {
            throw Refusal.of("not-due", "No rerun is under way.");
        }
        draft.emit(new RerunFinished(rerun, reason, outcome));
        tellings.forEach(
                told -> draft.confide(told.seat(), new RerunChanged(told.seat(), told.differences(), told.lapsed())));
        Secrets.Hold hold = draft.desk().secrets().hold();
        if (hold != null && outcome == RerunOutcome.STOPPED) {
            // The tellings speak of a later year's position, so they must not open with the year that it stopped in.
            draft.emit(new Secrets.SecretsHeld(draft.n() - 1, hold.year()));
        }
        draft.kind().restartDeadline(draft);
    }

    @Doc("The past was played again with a fix.")
    @News(4)
    public record RerunFinished(
            @Doc("The entry that began it.") int rerun, String reason, RerunOutcome outcome) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk.with(desk.timeline().afterRerun());
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return (outcome == RerunOutcome.WHOLE
                            ? "The game was played again with a fix: "
                            : "The game was played again with a fix, as far as a battle that is still to be fought: ")
                    + reason;
        }
    }

    @Doc("What a rerun changed, as far as one seat may know.")
    @News(value = 0, own = 4, of = "seat")
    public record RerunChanged(
            Seat seat,

            @Doc("In the present position, most important first.")
            List<String> differences,

            @Doc("The seat's orders and commands that no longer fit.")
            List<String> lapsed)
            implements DeskEvent, Revelation {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk;
        }

        @Override
        public String summary(Function<Seat, String> names) {
            List<String> all = Frozen.concat(differences, lapsed);
            String name = names.apply(seat).replaceFirst("^The (?=umpire$|spectator$)", "the ");
            return all.isEmpty()
                    ? "Nothing has changed for " + name + "."
                    : "What has changed, for " + name + ": " + String.join(" ", all);
        }
    }
}
