package muster.game.desk;

import java.time.Instant;
import java.util.List;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Sealed;
import org.jspecify.annotations.Nullable;

/** The desk's part of every view. */
public record DeskView(
        Umpiring umpire,
        List<SeatView> seats,
        boolean paused,

        @Doc("When the server will stop waiting, in a campaign with deadlines.") @Nullable
        Instant deadline,

        @Doc("The last entry that every seat may read `as` anyone, or 0.")
        int openedThrough,

        @Doc("Later entries that may be read so too: the years that a rerun has played again.") @Nullable
        List<Secrets.Stretch> alsoOpened,

        @Doc("The disputes that await a ruling.") List<DisputeView> disputes,
        @Doc("The last 50.") List<RulingView> rulings,

        @Doc("If there are older rulings, pass this to the route `rulings` as `before`.") @Nullable
        Integer rulingsBefore,

        List<Docket.Proposal> proposals) {

    public record SeatView(
            Seat id,

            @Doc("A campaign's seats are claimed there, not in its battles.")
            boolean claimed,

            @Doc("True for a new country's seat until its link has been handed out.") @Nullable
            Boolean vacant) {}

    public record DisputeView(
            int id,
            Seat seat,
            int entry,
            String text,
            @Nullable String secretText) {}

    public record RulingView(
            DisputeView dispute,
            int entry,
            boolean upheld,
            String text,
            @Nullable String secretText) {}

    public static DeskView of(Desk desk, Sight sight) {
        Seating seating = desk.seating();
        RulingsPage latest = RulingsPage.of(desk, sight, Integer.MAX_VALUE);
        return new DeskView(
                seating.umpire(),
                seating.seats().stream()
                        .map(seat -> new SeatView(
                                seat,
                                seating.claimed().contains(seat),
                                seating.vacant().contains(seat) ? true : null))
                        .toList(),
                desk.halt().paused(),
                desk.halt().runningDeadline(),
                desk.secrets().openedThrough(),
                desk.secrets().alsoOpened().isEmpty() ? null : desk.secrets().alsoOpened(),
                desk.docket().open().stream()
                        .map(dispute -> view(dispute, sight))
                        .toList(),
                latest.rulings(),
                latest.rulingsBefore(),
                desk.docket().proposals());
    }

    static DisputeView view(Docket.Dispute dispute, Sight sight) {
        Sealed sealed = dispute.secretText();
        String secret = sealed != null && sight.unseals(RaiseDispute.readers(dispute.seat())) ? sealed.text() : null;
        return new DisputeView(dispute.id(), dispute.seat(), dispute.entry(), dispute.text(), secret);
    }
}
