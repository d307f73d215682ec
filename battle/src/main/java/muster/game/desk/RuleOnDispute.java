package muster.game.desk;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import muster.game.AnyTimeCommand;
import muster.game.DeskCommand;
import muster.game.DeskEvent;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.UmpireCommand;
import muster.game.form.Doc;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc("Closes a dispute. To put the game right as well, use `rewind` or `amend`.")
public record RuleOnDispute(
        @Range(min = 1) int dispute,
        boolean upheld,
        @Range(min = 1) String text,

        @Doc(
                "Reasons that would give a secret away. Every seat can read them once the battle, or the campaign's year, has ended, and at once in a proposal.")
        @Nullable
        String secretText)
        implements DeskCommand, AnyTimeCommand {
    @Override
    public String deed(Function<Seat, String> names) {
        return UmpireCommand.because((upheld ? "uphold" : "dismiss") + " dispute " + dispute, text);
    }

    @Override
    public <P> void decide(Draft<P> draft) {
        Refusal.unless(
                draft.desk().docket().open().stream().anyMatch(open -> open.id() == dispute),
                "no-such-dispute",
                "Dispute " + dispute + " is not open.");
        draft.emit(new DisputeRuled(dispute, upheld, text));
        if (secretText != null) {
            draft.confide(Seat.UMPIRE, new RulingExplained(dispute, secretText));
        }
    }

    private static Desk ruling(Desk desk, int dispute, Function<Docket.Dispute, Docket.Ruling> ruling) {
        return desk.with(desk.docket()
                .changing(
                        dispute,
                        held -> new Docket.Dispute(
                                dispute,
                                held.seat(),
                                held.entry(),
                                held.text(),
                                held.secretText(),
                                ruling.apply(held))));
    }

    @Doc("A dispute was closed.")
    @News(2)
    public record DisputeRuled(int dispute, boolean upheld, String text) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return ruling(desk, dispute, held -> new Docket.Ruling(entry, upheld, text, null))
                    .afterPlay();
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return "Dispute " + dispute + " was " + (upheld ? "upheld: " : "dismissed: ") + text;
        }
    }

    @Doc("The part of a ruling that is secret until the battle, or the campaign's year, ends.")
    @News(0)
    public record RulingExplained(int dispute, String secretText) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return ruling(desk, dispute, held -> {
                Docket.Ruling given = requireNonNull(held.ruling());
                return new Docket.Ruling(entry, given.upheld(), given.text(), secretText);
            });
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return "The umpire's secret reasons in dispute " + dispute + ": " + secretText;
        }
    }
}
