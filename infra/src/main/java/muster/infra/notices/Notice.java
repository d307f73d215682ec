package muster.infra.notices;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import muster.game.Seat;
import muster.game.Task;
import muster.game.form.Doc;
import muster.game.form.SchemaName;
import muster.game.form.Words;
import muster.infra.games.GameRef;
import muster.infra.store.GameTransaction;
import muster.wire.Json;
import muster.wire.Reply;
import muster.wire.ShapeOf;
import org.jspecify.annotations.Nullable;

/** One thing that a seat is told. Others may read a channel or a mailbox, so it says only what kind of thing has happened, in which game, and a rerun's public reason. */
public record Notice(Type type, Instant time, Body.Data data, String seatName) {
    /** Leaves room for escapes and the rest within Discord's 2,000 characters. */
    private static final int LONGEST_NAME = 200;

    /** The game's deadline doesn't apply to these. */
    private static final Set<Task.TaskType> UNTIMED =
            Set.of(Task.TaskType.DISPUTE, Task.TaskType.OFFER, Task.TaskType.PROPOSAL);

    enum Type {
        AWAITED,
        DEADLINE_NEAR,
        PROPOSAL,
        LETTER,
        HANDED_TO_BOT,
        COUNTRY_OUT,
        GAME_ENDED,
        RERUN,

        /** Asks an address's owner whether he wants the others. */
        CONFIRMATION
    }

    /** The task that a seat is called to, or the reason for a rerun. */
    record Cause(@Nullable Task task, @Nullable String reason) {
        static final Cause NONE = new Cause(null, null);

        boolean secret() {
            return task != null && task.secret();
        }
    }

    static <P> Notice of(
            Type type, Instant time, GameTransaction transaction, GameRef<P> game, Seat seat, Cause cause) {
        P play = transaction.lastUnbroken(game).play();
        // A reminder is written long before it is sent, and its seat may by then be awaited for something else.
        Task task = type == Type.AWAITED ? cause.task() : null;
        Instant deadline = transaction.head(game.rootRef()).desk().halt().runningDeadline();
        return new Notice(
                type,
                time.truncatedTo(ChronoUnit.MILLIS),
                new Body.Data(
                        game.kind().name(),
                        game.id(),
                        game.publicTitle(play),
                        seat,
                        deadline,
                        cause.reason(),
                        task == null ? null : task.type()),
                seat.equals(Seat.UMPIRE)
                        ? "the umpire"
                        : game.kind().nameOf(play, seat).orElse(seat.value()));
    }

    Seat seat() {
        return data.seat();
    }

    /** A notice as it is stored, and as a {@code json} webhook gets it. */
    @Reply
    @SchemaName("Notice")
    public record Body(
            @Doc(
                    "`awaited`, `deadline-near`, `proposal`, `letter`, `handed-to-bot`, `country-out`, `game-ended` or `rerun`. Pass over any other.")
            @ShapeOf(String.class)
            Type type,

            @Doc("When it fell due.") @ShapeOf(String.class) Instant timestamp,
            @Doc("Never a secret.") Data data) {

        @Reply(inline = true)
        record Data(
                @Doc("`campaign` or `battle`.") String kind,
                @Doc("Its id.") String game,
                @Doc("Its name.") String name,
                @Doc("The seat that is told.") Seat seat,

                @Doc("The deadline that is running.") @ShapeOf(String.class) @JsonInclude @Nullable
                Instant deadline,

                @Doc("Why the game was played again. Only a `rerun` has it.") @Nullable
                String reason,

                @Doc("The type of the to-do item that is new. Only an `awaited` has it.")
                Task.@Nullable TaskType task) {}
    }

    String json() {
        return Json.text(GameRef.CAMPAIGNS.wire().write(new Body(type, time, data)));
    }

    static Notice parse(String json, String seatName) {
        Body body = GameRef.CAMPAIGNS.wire().read(Json.parse(json), Body.class);
        return new Notice(body.type(), body.timestamp(), body.data(), seatName);
    }

    /** For people, with the game and the seat as a channel writes them. It has no full stop. */
    String headline(String title, String who) {
        return title
                + switch (type) {
                    case AWAITED, DEADLINE_NEAR -> " awaits " + who + purpose();
                    case COUNTRY_OUT -> " goes on without " + who + ", which is out";
                    case PROPOSAL -> " has a proposal for " + who + " to vote on";
                    case LETTER -> " has a letter for " + who;
                    case HANDED_TO_BOT ->
                        seat().equals(Seat.UMPIRE) ? " has a bot in a player's place" : " has a bot playing for " + who;
                    case GAME_ENDED -> " has ended";
                    case RERUN -> " was played again with a fix";
                    case CONFIRMATION -> " would like to send notices to " + who;
                };
    }

    /** To be awaited for one's move needs no explaining. */
    private String purpose() {
        Task.TaskType task = data.task();
        return task == null
                ? ""
                : switch (task) {
                    case RESULT -> ", to agree a battle's result";
                    case QUESTION -> ", to answer a question";
                    case DISPUTE -> ", to rule on a dispute";
                    case OFFER -> ", to answer an offer or a challenge";
                    case PROPOSAL -> ", whom a bot may replace";
                    case BOT, BATTLE, ORDERS -> "";
                };
    }

    /** The headline, and then any reason, or any deadline that the seat has to meet. */
    String text(String title, String who, Function<Instant, String> times, UnaryOperator<String> playersText) {
        String text = headline(title, who) + ".";
        if (data.reason() != null) {
            return text + " The reason: " + playersText.apply(data.reason());
        }
        Instant deadline = data.deadline();
        boolean playWaits = data.task() == null || !UNTIMED.contains(data.task());
        if (deadline == null || !playWaits || (type != Type.AWAITED && type != Type.DEADLINE_NEAR)) {
            return text;
        }
        return text + (type == Type.DEADLINE_NEAR ? " The deadline is near: " : " The deadline is ")
                + times.apply(deadline) + ".";
    }

    /** A player's text, cut short, with nothing in it that ends a line or turns the rest of one round. */
    static String oneLine(String text) {
        return Words.clip(text, LONGEST_NAME)
                .replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]", " ");
    }
}
