package muster.infra.webhooks;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import muster.campaign.round.Rounds;
import muster.campaign.round.Sequence.RoundStarted;
import muster.campaign.state.Campaign;
import muster.campaign.state.time.Season.CampaignStage;
import muster.game.Game;
import muster.game.Kind;
import muster.game.Seat;
import muster.game.desk.Propose;
import muster.game.form.Frozen;
import muster.infra.axon.Appended;
import muster.infra.store.GameRef;
import muster.wire.Written;

/** Who has newly become awaited in one transaction, and in which game. */
public final class Summons {
    record Call(GameRef<?> game, Seat seat) {}

    private final Set<Call> calls = new LinkedHashSet<>();

    /** The players whose command a running game needs or whom a bot may replace, and the umpire while a dispute is open. */
    public static <P> List<Seat> awaited(Kind<P> kind, Game<P> game) {
        if (game.head() == 0) {
            return List.of();
        }
        List<Seat> players = Frozen.concat(
                game.desk().halt().paused() ? List.of() : kind.awaited(game.play()),
                game.desk().docket().proposals().stream()
                        .flatMap(open -> open.absentee().stream())
                        .toList());
        return game.desk().docket().open().isEmpty() ? players : Frozen.plus(players, Seat.UMPIRE);
    }

    public <P> void note(Appended<P> appended) {
        Written<P> written = appended.written();
        Kind<P> kind = appended.game().kind();
        List<Seat> before = awaited(kind, written.before());
        // The last country to send its orders is awaited before and after, but for another round.
        boolean newRound = !written.entry().eventsOf(RoundStarted.class).isEmpty()
                || !written.entry().eventsOf(Rounds.PlayStopped.class).isEmpty();
        // Each battle calls its own sides.
        boolean fighting = written.after().play() instanceof Campaign campaign
                && campaign.season().is(CampaignStage.BATTLES)
                && campaign.stop() == null;
        for (Seat seat : awaited(kind, written.after())) {
            boolean fresh = seat.equals(Seat.UMPIRE)
                    ? !before.contains(seat)
                    : !fighting && (newRound || !before.contains(seat));
            if (fresh) {
                calls.add(new Call(appended.game(), seat));
            }
        }
        // A player whom a bot may replace is told so, even if he was awaited already.
        written.entry().eventsOf(Propose.Proposed.class).stream()
                .filter(proposed -> proposed.objectBy() != null)
                .forEach(proposed -> calls.add(
                        new Call(appended.game(), proposed.command().absentee().orElseThrow())));
    }

    Set<Call> calls() {
        return calls;
    }
}
