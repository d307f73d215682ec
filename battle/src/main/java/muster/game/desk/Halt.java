package muster.game.desk;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Function;
import muster.game.AnyTimeCommand;
import muster.game.DeskCommand;
import muster.game.DeskEvent;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Topics;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/**
 * Whether play is stopped, by this game's umpire or by its campaign, and how long it may take when it isn't.
 *
 * @param onTheMinute the latest deadlines that fell on a whole minute, as a set hour does, oldest first
 */
public record Halt(
        boolean byUmpire, boolean byCampaign, @Nullable Instant deadline, List<Instant> onTheMinute) {
    static final Halt NONE = new Halt(false, false, null, List.of());

    private static final int MOST_REMEMBERED = 8;

    /** A pause stops the deadline too. */
    public @Nullable Instant runningDeadline() {
        return paused() ? null : deadline;
    }

    public boolean paused() {
        return byUmpire || byCampaign;
    }

    public void requireRunning() {
        Refusal.unless(
                !paused(),
                "paused",
                (byCampaign ? "The campaign" : "The game") + " is paused until the umpire resumes it.");
    }

    private Halt set(boolean campaigns, boolean paused) {
        return campaigns
                ? new Halt(byUmpire, paused, deadline, onTheMinute)
                : new Halt(paused, byCampaign, deadline, onTheMinute);
    }

    private Halt until(@Nullable Instant next) {
        List<Instant> all = next != null && next.equals(next.truncatedTo(ChronoUnit.MINUTES))
                ? Frozen.plus(onTheMinute, next)
                : onTheMinute;
        return new Halt(
                byUmpire,
                byCampaign,
                next,
                List.copyOf(all.subList(Math.max(0, all.size() - MOST_REMEMBERED), all.size())));
    }

    @Doc("Stops play, in a campaign's battles too. The desk's commands still work.")
    public record Pause() implements DeskCommand, AnyTimeCommand {
        @Override
        public String deed(Function<Seat, String> names) {
            return "pause the game";
        }

        @Override
        public <P> void decide(Draft<P> draft) {
            Refusal.unless(!draft.desk().halt().byUmpire(), "paused", "The game is already paused.");
            draft.emit(new GamePaused(false));
        }
    }

    @Doc("Lets a paused game go on.")
    public record Resume() implements DeskCommand, AnyTimeCommand {
        @Override
        public String deed(Function<Seat, String> names) {
            return "resume the game";
        }

        @Override
        public <P> void decide(Draft<P> draft) {
            Halt halt = draft.desk().halt();
            Refusal.unless(
                    halt.byUmpire(),
                    "not-paused",
                    halt.byCampaign()
                            ? "It is the campaign that is paused: resume it there."
                            : "The game is not paused.");
            draft.emit(new GameResumed(false));
            draft.kind().restartDeadline(draft);
        }
    }

    @Doc("Play is stopped.")
    @News(2)
    public record GamePaused(boolean withCampaign) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk.with(desk.halt().set(withCampaign, true)).afterPlay();
        }

        @Override
        public Topics topics() {
            return Topics.latest("pause");
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return withCampaign ? "The campaign was paused, and this battle with it." : "The game was paused.";
        }
    }

    @Doc("Play may go on.")
    @News(2)
    public record GameResumed(boolean withCampaign) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk.with(desk.halt().set(withCampaign, false)).afterPlay();
        }

        @Override
        public Topics topics() {
            return Topics.latest("pause");
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return withCampaign ? "The campaign was resumed." : "The game was resumed.";
        }
    }

    @Doc("When the server will stop waiting. It is null if there is no deadline now.")
    @News(0)
    public record DeadlineSet(@JsonInclude @Nullable Instant deadline) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk.with(desk.halt().until(deadline)).afterPlay();
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return deadline == null
                    ? "No deadline is running."
                    : "The deadline is " + deadline.truncatedTo(ChronoUnit.SECONDS) + ".";
        }
    }
}
