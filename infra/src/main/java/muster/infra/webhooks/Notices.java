package muster.infra.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Collectors;
import muster.game.Game;
import muster.game.Seat;
import muster.game.Seeds;
import muster.infra.db.Database;
import muster.infra.store.GameRef;
import muster.infra.store.Journal;
import muster.infra.store.Sitting;
import muster.wire.Json;
import org.jspecify.annotations.Nullable;

/** Stores what is to be delivered, in the transaction of the entry that causes it. */
public final class Notices {
    private static final Duration LONGEST_WARNING = Duration.ofHours(12);

    private final Database database;

    public Notices(Database database) {
        this.database = database;
    }

    public <P> void post(Summons summons, Sitting sitting, GameRef<P> root) {
        Game<P> game = sitting.journal(root).game();
        Instant deadline = game.desk().halt().runningDeadline();
        summons.calls().forEach(call -> summon(sitting, sitting.journal(call.game()), call.seat(), deadline));
        List<Seat> late = deadline == null ? List.of() : root.kind().awaited(game.play());
        String stem = root.id() + "/" + deadline + "/";
        // A reminder lapses when its seat has answered, or the deadline has moved.
        database.update(
                "delete from notices where game = ? and reminder and not (id = any (string_to_array(?, ',')))",
                root.id(),
                late.stream().map(seat -> id(stem + seat)).collect(Collectors.joining(",")));
        for (Seat seat : late) {
            Duration quarter = Duration.between(sitting.now(), deadline).dividedBy(4);
            Instant due =
                    requireNonNull(deadline).minus(quarter.compareTo(LONGEST_WARNING) < 0 ? quarter : LONGEST_WARNING);
            store(
                    id(stem + seat),
                    root,
                    seat,
                    true,
                    notice("deadline-near", due, sitting.journal(root), seat, deadline),
                    due);
        }
    }

    private <P> void summon(Sitting sitting, Journal<P> journal, Seat seat, @Nullable Instant deadline) {
        if (Summons.awaited(journal.kind(), journal.game()).contains(seat)) {
            String id = id(journal.ref().id() + "/" + journal.game().head() + "/" + seat);
            store(
                    id,
                    journal.ref(),
                    seat,
                    false,
                    notice("awaited", sitting.now(), journal, seat, deadline),
                    sitting.now());
        }
    }

    private static String id(String cause) {
        return "msg_" + Seeds.sha256(cause.getBytes(UTF_8)).substring(0, 32);
    }

    /** Which game awaits which seat, and until when. A campaign's battle goes by no name of its own, which would give its place away. */
    private static <P> ObjectNode notice(
            String type, Instant time, Journal<P> journal, Seat seat, @Nullable Instant deadline) {
        ObjectNode notice = Json.object()
                .put("type", type)
                .put("timestamp", time.truncatedTo(ChronoUnit.MILLIS).toString());
        notice.putObject("data")
                .put("kind", journal.kind().name())
                .put("game", journal.ref().id())
                .put(
                        "name",
                        journal.ref().key() == null
                                ? journal.kind().title(journal.game().play())
                                : "A battle of your campaign")
                .put("seat", seat.value())
                .put("deadline", deadline == null ? null : deadline.toString());
        return notice;
    }

    private void store(String id, GameRef<?> game, Seat seat, boolean reminder, ObjectNode notice, Instant due) {
        database.update(
                "insert into notices (id, game, seat, reminder, body, due_at) select ?, game, seat, ?, ?, ? from webhooks where game = ? and seat = ? on conflict do nothing",
                id,
                reminder,
                Json.text(notice),
                due,
                game.root(),
                seat);
    }
}
