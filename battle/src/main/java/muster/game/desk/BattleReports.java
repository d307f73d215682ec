package muster.game.desk;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import muster.game.Action;
import muster.game.DeskCommand;
import muster.game.DeskEvent;
import muster.game.Draft;
import muster.game.PictureId;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Topics;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import muster.game.form.Most;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

/** Players' own accounts of a battle. They are no part of play, so they can be filed after its end and stand through a rewind. */
public final class BattleReports {
    public static final int LONGEST = 20_000;

    private BattleReports() {}

    @Doc("A photograph in a report.")
    public record Photograph(
            @Doc("The id that it got when it was uploaded.") PictureId picture,
            @Range(max = 300) @Nullable String caption) {}

    @Doc(
            "Files your account of the battle for the gazette, in place of any earlier one. All who can see the battle can read it.")
    public record FileReport(
            @Range(max = 200) @Nullable String title,

            @Doc(
                    "Markdown. Emphasis, headings, lists and quotations are kept. Links, images and HTML are shown as text.")
            @Range(min = 1, max = LONGEST)
            String text,

            @Most(value = 12, of = "pictures in a report") @Default("[]")
            List<Photograph> pictures)
            implements DeskCommand {
        @Override
        public <P> void decide(Draft<P> draft) {
            if (draft.seat().equals(Seat.SPECTATOR)) {
                throw Refusal.notYours("Only the battle's players, their allies and the umpire may file a report.");
            }
            draft.emit(new ReportFiled(
                    draft.seat(), title == null || title.isBlank() ? null : title.strip(), text, pictures));
        }
    }

    @Doc("Takes a report out of the gazette. It stays in the log.")
    public record WithdrawReport(
            @Doc("Whose. Only the umpire may withdraw another's.") @Nullable
            Seat seat) implements DeskCommand {
        @Override
        public <P> void decide(Draft<P> draft) {
            Seat author = seat == null ? draft.seat() : seat;
            if (!author.equals(draft.seat()) && !draft.seat().equals(Seat.UMPIRE)) {
                throw Refusal.notYours("Only the umpire may withdraw another's report.");
            }
            Refusal.unless(
                    draft.desk().docket().reporters().contains(author),
                    "no-report-filed",
                    "That seat has no report on this battle.");
            draft.emit(new ReportWithdrawn(author));
        }
    }

    @Doc("A seat filed its account of the battle.")
    public record ReportFiled(
            Seat seat,
            @Nullable String title,
            @Range(max = LONGEST) String text,
            List<Photograph> pictures) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk.with(desk.docket()
                    .withReporters(Frozen.plus(Frozen.without(desk.docket().reporters(), seat::equals), seat)));
        }

        @Override
        public Topics topics() {
            return Topics.latest(Topics.of("report", seat));
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return names.apply(seat) + " filed a report on the battle" + (title == null ? "." : ": " + title);
        }
    }

    @Doc("A seat's report was taken out of the gazette.")
    public record ReportWithdrawn(Seat seat) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk.with(
                    desk.docket().withReporters(Frozen.without(desk.docket().reporters(), seat::equals)));
        }

        @Override
        public Topics topics() {
            return Topics.latest(Topics.of("report", seat));
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return names.apply(seat) + "'s report on the battle was withdrawn.";
        }
    }

    public static List<Action> offers(Desk desk, Seat seat, Function<Seat, String> names) {
        List<Action> actions = new ArrayList<>();
        if (!seat.equals(Seat.SPECTATOR)) {
            actions.add(Action.of(
                    "File a battle report", new FileReport(null, "It was a hard day's fighting.", List.of())));
        }
        for (Seat author : desk.docket().reporters()) {
            if (seat.equals(author) || seat.equals(Seat.UMPIRE)) {
                actions.add(Action.of(
                        seat.equals(author)
                                ? "Withdraw your battle report"
                                : "Withdraw " + names.apply(author) + "'s battle report",
                        Form.of(new WithdrawReport(author)).only("seat", author, names.apply(author))));
            }
        }
        return actions.stream().map(action -> action.in(Action.Group.DESK)).toList();
    }
}
