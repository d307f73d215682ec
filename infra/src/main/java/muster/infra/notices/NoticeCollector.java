package muster.infra.notices;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import muster.battle.result.FromCampaign;
import muster.campaign.round.Rounds;
import muster.campaign.round.Sequence.RoundStarted;
import muster.campaign.round.deadlines.SetBot;
import muster.campaign.round.diplomacy.SendLetter;
import muster.game.Entry;
import muster.game.Game;
import muster.game.Kind;
import muster.game.Seat;
import muster.game.desk.FinishRerun;
import muster.game.desk.Propose;
import muster.game.form.Frozen;
import muster.infra.games.Appended;
import muster.infra.games.GameRef;
import muster.infra.store.GameTransaction;
import muster.infra.store.LockedLog;
import muster.infra.store.WriteListener;
import muster.wire.Written;
import org.jspecify.annotations.Nullable;

/** Works out who is to be told what by one transaction's entries, and puts it in the outbox. */
public final class NoticeCollector implements WriteListener {
    private record Owed(
            Notice.Type type,
            GameRef<?> game,
            Seat seat,
            @Nullable String reason) {}

    private final Outbox outbox;
    private final Set<Owed> owed = new LinkedHashSet<>();

    /** Whether the game had ended before the rerun that is being written. */
    private boolean hadEnded;

    public NoticeCollector(Outbox outbox) {
        this.outbox = outbox;
    }

    @Override
    public <P> void appended(Appended<P> appended) {
        GameRef<P> game = appended.game();
        Kind<P> kind = game.kind();
        Written<P> written = appended.written();
        Entry entry = written.entry();
        if (entry.rerun() != null) {
            return;
        }
        if (written.after().desk().timeline().rerun() != null) {
            hadEnded = kind.over(written.before().play());
            return;
        }
        boolean endsRerun = written.before().desk().timeline().rerun() != null;
        for (FinishRerun.RerunFinished rerun : entry.eventsOf(FinishRerun.RerunFinished.class)) {
            written.after()
                    .seats(kind)
                    .forEach(seat -> owed.add(new Owed(Notice.Type.RERUN, game, seat, rerun.reason())));
        }
        owe(Notice.Type.AWAITED, game, newlyAwaited(game, written));
        for (Propose.Proposed proposed : entry.eventsOf(Propose.Proposed.class)) {
            // A player whom a bot may replace is awaited anew, even if he was already.
            List<Seat> absent = proposed.objectBy() == null
                    ? List.of()
                    : List.of(proposed.command().absentee().orElseThrow());
            owe(Notice.Type.AWAITED, game, absent);
            owe(
                    Notice.Type.PROPOSAL,
                    game,
                    Frozen.without(
                            kind.voters(written.after().play()),
                            voter -> voter.equals(proposed.seat()) || absent.contains(voter)));
        }
        entry.eventsOf(SendLetter.LetterSent.class).forEach(letter -> owe(Notice.Type.LETTER, game, letter.to()));
        for (SetBot.BotSet set : entry.eventsOf(SetBot.BotSet.class)) {
            if (set.bot()) {
                owe(Notice.Type.HANDED_TO_BOT, game, List.of(set.country(), Seat.UMPIRE));
            }
        }
        if (game.isRoot()
                && kind.over(written.after().play())
                && !(endsRerun ? hadEnded : kind.over(written.before().play()))) {
            owe(Notice.Type.GAME_ENDED, game, written.after().seats(kind));
        }
    }

    private void owe(Notice.Type type, GameRef<?> game, List<Seat> seats) {
        seats.forEach(seat -> owed.add(new Owed(type, game, seat, null)));
    }

    private static <P> List<Seat> newlyAwaited(GameRef<P> game, Written<P> written) {
        Kind<P> kind = game.kind();
        List<Seat> before = written.before().awaited(kind);
        // The last country to send its orders is awaited before and after, but for another round.
        boolean newRound = !written.entry().eventsOf(RoundStarted.class).isEmpty()
                || !written.entry().eventsOf(Rounds.PlayStopped.class).isEmpty();
        // Those whom a rerun leaves awaited may have another position before them.
        boolean afterRerun = written.before().desk().timeline().rerun() != null
                || !written.entry().eventsOf(FromCampaign.RerunFollowed.class).isEmpty();
        boolean calls = game.callsPlayers(written.after().play());
        return written.after().awaited(kind).stream()
                .filter(seat -> seat.equals(Seat.UMPIRE)
                        ? !before.contains(seat)
                        : calls && (newRound || afterRerun || !before.contains(seat)))
                .toList();
    }

    @Override
    public void beforeCommit(GameTransaction transaction) {
        for (Owed one : owed) {
            if (stillHolds(one, transaction, transaction.logOf(one.game()))) {
                // Not its number, which another entry takes if the database goes back. A receiver would see a repeat.
                String head = transaction.head(one.game()).hash();
                outbox.add(
                        transaction,
                        one.game().id() + "/" + head + "/" + one.seat() + "/" + one.type(),
                        one.game(),
                        Notice.of(one.type(), transaction.now(), transaction, one.game(), one.seat(), one.reason()));
            }
        }
        outbox.updateReminders(transaction);
    }

    /** The server may have played on, later in the same transaction. */
    private static <P> boolean stillHolds(Owed one, GameTransaction transaction, LockedLog<P> lockedLog) {
        Game<P> game = lockedLog.game();
        return switch (one.type()) {
            case AWAITED -> game.awaited(lockedLog.kind()).contains(one.seat());
            case PROPOSAL ->
                game.desk().docket().proposals().stream()
                        .anyMatch(open -> !open.agreed().contains(one.seat()));
            // Fog may hide a battle from a blind umpire.
            case RERUN ->
                game.desk().seating().isPlayer(one.seat()) || one.game().shownTo(one.seat(), transaction);
            default -> true;
        };
    }
}
