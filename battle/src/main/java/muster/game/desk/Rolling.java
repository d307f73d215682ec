package muster.game.desk;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import muster.game.Action;
import muster.game.Audience;
import muster.game.DeskCommand;
import muster.game.DeskEvent;
import muster.game.DiceSum;
import muster.game.Draft;
import muster.game.Game;
import muster.game.Kind;
import muster.game.News;
import muster.game.Referee;
import muster.game.Refusal;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.Subject;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

/** Dice for whatever the rules don't foresee. */
public final class Rolling {

    private Rolling() {}

    static <P> Optional<Action> offer(Kind<P> kind, Game<P> game, Seat seat) {
        if (!Refusal.passes(() -> check(kind, game.play(), game.desk(), seat))) {
            return Optional.empty();
        }
        Function<Seat, String> names = Referee.names(kind, game.play());
        return Optional.of(Action.of(
                "Roll dice",
                Form.of(new Roll("2d6", null, "The weather", null))
                        .oneOf("table", kind.tables(game.play()))
                        .oneOf(
                                "visibleTo/*",
                                Choice.of(readers(kind, game.play(), game.desk()), reader -> reader, names))));
    }

    private static <P> List<Seat> readers(Kind<P> kind, P play, Desk desk) {
        return Frozen.without(Frozen.concat(desk.seating().seats(), kind.allies(play)), Seat.SPECTATOR::equals);
    }

    private static <P> void check(Kind<P> kind, P play, Desk desk, Seat seat) {
        if (!readers(kind, play, desk).contains(seat)) {
            throw Refusal.notYours("Only a player or the umpire may roll.");
        }
        Refusal.unless(
                !kind.over(play) && desk.secrets().commitment() != null,
                "no-more-rolls",
                "The game has ended, or its year has, so no seed is in force.");
    }

    @Doc("Rolls dice from the committed seed, for anything that you like. Everyone sees that you rolled, and what for.")
    public record Roll(
            @Doc("Such as `d6`, `2d6+1`, `d100`, or `D66` for tens and units.")
            @JsonProperty("throw")
            @Range(min = 1, max = 20)
            @Nullable
            String sum,

            @Doc("In place of `throw`, one of a campaign's house tables. It only tells the row.") @Nullable
            String table,

            @Doc("It may be left out for a table.") @Range(min = 1, max = 200) @Nullable
            String purpose,

            @Doc("The seats that see the faces until the game opens. All do, if left out.") @Nullable
            List<Seat> visibleTo)
            implements DeskCommand {

        @Override
        public <P> void decide(Draft<P> draft) {
            Kind<P> kind = draft.kind();
            check(kind, draft.play(), draft.desk(), draft.seat());
            Refusal.unless(
                    (sum == null) != (table == null) && (purpose != null || table != null),
                    "faulty-dice",
                    "Give either a 'throw' and its 'purpose', or a 'table'.");
            List<Seat> readers = readers(kind, draft.play(), draft.desk());
            requireNonNullElse(visibleTo, readers)
                    .forEach(seat -> Refusal.unless(
                            readers.contains(seat),
                            "no-such-reader",
                            "'" + seat + "' is no player or umpire of this game."));
            Kind.RollTable rows = table == null ? null : kind.table(draft.play(), table);
            String thrown = rows == null ? requireNonNull(sum) : rows.dice();
            String why = purpose != null ? purpose : requireNonNull(rows).name();
            DiceSum dice = DiceSum.parse(thrown, draft::uses);
            Audience audience = visibleTo == null ? Audience.ALL : Audience.of(visibleTo.toArray(Seat[]::new));
            draft.emit(new RollMade(draft.seat(), thrown, why, visibleTo != null));
            Subject[] about =
                    draft.seat().equals(Seat.UMPIRE) ? new Subject[0] : new Subject[] {Subject.of(draft.seat())};
            int total = dice.draw(draft, why, audience, about);
            draft.emit(
                    new DiceRolled(why, total, rows == null ? null : rows.text().apply(total)), audience);
        }
    }

    @Doc("A seat rolled dice of its own accord.")
    public record RollMade(Seat seat, @JsonProperty("throw") String sum, String purpose, boolean secret)
            implements DeskEvent {

        @Override
        public Desk apply(Desk desk, int entry) {
            return desk;
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return names.apply(seat) + " rolled " + sum + (secret ? " in secret" : "") + ", for this: " + purpose;
        }
    }

    @Doc("What that roll came to. The faces are among the entry's `rolls`.")
    @News(2)
    public record DiceRolled(
            String purpose,
            int total,
            @Doc("The table's row.") @Nullable String text) implements DeskEvent, Revelation {

        @Override
        public Desk apply(Desk desk, int entry) {
            return desk;
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return purpose + ": " + total + (text == null ? "." : ". " + text);
        }
    }
}
