package muster.infra.notices;

import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import muster.game.Game;
import muster.game.Seat;
import muster.game.Task;
import muster.infra.games.GameRef;
import muster.infra.store.GameTransaction;
import org.jspecify.annotations.Nullable;

/**
 * Something that a seat is to be told, and how much of it a notice may say.
 *
 * @param task what it is called to
 * @param reason for a rerun
 */
record Owed(
        Notice.Type type,
        GameRef<?> game,
        Seat seat,
        @Nullable Task task,
        @Nullable String reason) {
    Owed(Notice.Type type, GameRef<?> game, Seat seat) {
        this(type, game, seat, null, null);
    }

    Owed(Notice.Type type, GameRef<?> game, Task task) {
        this(type, game, task.seat(), task, null);
    }

    boolean forSecretTask() {
        return task != null && task.secret();
    }

    /** Whether it would tell a shared channel something that the game hides from a spectator. Letters are apart. */
    boolean hidden(GameTransaction transaction) {
        return forSecretTask() || !game.shownTo(Seat.SPECTATOR, transaction);
    }

    /** A seat hears of its campaign's deadline once, and not for each battle. */
    boolean forGuestsOnly() {
        return type.ofDeadline() && !game.isRoot();
    }

    /** @param guest whether it is for a guest general, who knows nothing of the campaign but his battle */
    Notice notice(GameTransaction transaction, Instant time, boolean guest) {
        return notice(transaction, time, guest, game, game.rootRef());
    }

    private <P, R> Notice notice(
            GameTransaction transaction, Instant time, boolean guest, GameRef<P> ref, GameRef<R> rootRef) {
        P play = transaction.lastUnbroken(ref).play();
        Game<R> root = transaction.head(rootRef);
        boolean called = type == Notice.Type.AWAITED;
        return new Notice(
                type,
                time.truncatedTo(ChronoUnit.MILLIS),
                new Notice.Body.Data(
                        ref.kind().name(),
                        ref.id(),
                        guest && !hidden(transaction) ? ref.kind().title(play) : ref.publicTitle(play),
                        seat,
                        root.desk().halt().runningDeadline(),
                        reason,
                        called && task != null ? task.type() : null,
                        (called || type.ofDeadline()) && task != null
                                ? what(task, hidden(transaction), rootRef.roundLabel(root.play()))
                                : null,
                        ref.isRoot() || guest ? null : rootRef.kind().title(root.play()),
                        ref.isRoot() || guest ? null : rootRef.id(),
                        rootRef.timeZone(root.play()).map(ZoneId::getId).orElse(null),
                        null),
                seat.equals(Seat.UMPIRE)
                        ? "the umpire"
                        : ref.kind().nameOf(play, seat).orElse(seat.value()),
                false);
    }

    /** In the words that a spectator reads. Of a task that is hidden from him, it gives only the kind. */
    private static String what(Task task, boolean hidden, Optional<String> round) {
        return switch (task.type()) {
            case ORDERS ->
                hidden
                        ? "send orders"
                        : task.what() + round.map(label -> " for " + label).orElse("");
            case BATTLE -> hidden ? "fight a battle" : task.what();
            case RESULT -> hidden ? "agree a battle's result" : task.what();
            case QUESTION -> hidden ? "answer a question" : task.what();
            case OFFER -> hidden ? "answer an offer or a challenge" : task.what();
            case DISPUTE -> "rule on a dispute";
            case PROPOSAL, BOT -> "answer a proposal that a bot take his place";
        };
    }
}
