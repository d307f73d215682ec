package muster.game.desk;

import java.util.function.Function;
import muster.game.DeskCommand;
import muster.game.DeskEvent;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.UmpireCommand;
import muster.game.form.Doc;

/** Whether play is stopped: by this game's umpire, or by the campaign that it belongs to. */
public record Halt(boolean byUmpire, boolean byCampaign) {
    static final Halt NONE = new Halt(false, false);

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
        return campaigns ? new Halt(byUmpire, paused) : new Halt(paused, byCampaign);
    }

    @Doc("Stops play, in a campaign's battles too. The desk's commands still work.")
    public record Pause() implements DeskCommand, UmpireCommand {
        @Override
        public <P> void decide(Draft<P> draft) {
            Refusal.unless(!draft.desk().halt().byUmpire(), "paused", "The game is already paused.");
            draft.emit(new GamePaused(false));
        }
    }

    @Doc("Lets a paused game go on.")
    public record Resume() implements DeskCommand, UmpireCommand {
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
        }
    }

    @Doc("Play is stopped.")
    public record GamePaused(boolean withCampaign) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk.with(desk.halt().set(withCampaign, true));
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return withCampaign ? "The campaign was paused, and this battle with it." : "The game was paused.";
        }
    }

    @Doc("Play may go on.")
    public record GameResumed(boolean withCampaign) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk.with(desk.halt().set(withCampaign, false));
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return withCampaign ? "The campaign was resumed." : "The game was resumed.";
        }
    }
}
