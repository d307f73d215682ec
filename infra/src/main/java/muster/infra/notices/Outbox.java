package muster.infra.notices;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import muster.game.Seat;
import muster.game.Seeds;
import muster.game.form.Words;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.notices.Subscriptions.SubscriptionState;
import muster.infra.notices.Subscriptions.WebhookFormat;
import muster.infra.store.GameTransaction;

/** The notices that are still to be delivered, by every channel. Each is stored in the transaction of the entry that causes it. */
public record Outbox(Database database) {
    private static final Duration LONGEST_WARNING = Duration.ofHours(12);

    /** How long a subscription is one thread's. If its server dies, another takes it up after this. */
    private static final Duration LEASE = Duration.ofMinutes(2);

    private static String id(String key) {
        return "msg_" + Seeds.sha256(key.getBytes(UTF_8)).substring(0, 32);
    }

    /** For each of the seat's subscriptions that takes it. One {@code key} is stored once. */
    void add(GameTransaction transaction, String key, Owed owed, Instant time) {
        Notice notice = owed.notice(transaction, time);
        Notice.Type type = owed.type();
        GameRef<?> game = owed.game();
        Seat seat = owed.seat();
        boolean hidden = owed.hidden(transaction);
        if (type != Notice.Type.DEADLINE_NEAR && type != Notice.Type.RERUN) {
            // Two such mails would say the same, so the newer takes the place of one that still waits.
            database.later(
                    "delete from notices where game = ? and seat = ? and channel = 'email' and type = ? and body::json -> 'data' ->> 'game' = ?",
                    game.root(),
                    seat,
                    type,
                    notice.data().game());
        }
        database.later(
                """
                insert into notices (id, game, seat, channel, type, body, seat_name, due_at, hidden)
                select ?, game, seat, channel, ?, ?, ?, ?, ? from subscriptions
                where game = ? and seat = ? and state = ? and (letters or ?) and (secrets or ?)
                on conflict (id, channel) do update
                set body = jsonb_set(notices.body::jsonb, '{data}', excluded.body::jsonb -> 'data'), hidden = excluded.hidden
                where notices.body::jsonb -> 'data' <> excluded.body::jsonb -> 'data'""",
                id(key),
                type,
                notice.stored(),
                notice.seatName(),
                notice.time(),
                hidden,
                game.root(),
                seat,
                type == Notice.Type.CONFIRMATION ? SubscriptionState.UNCONFIRMED : SubscriptionState.ACTIVE,
                type != Notice.Type.LETTER,
                !hidden);
    }

    /** Each seat that the deadline waits for has one reminder. It lapses when the seat has answered, or the deadline has moved. */
    void updateReminders(GameTransaction transaction) {
        GameRef<?> root = transaction.root();
        Instant deadline = transaction.head(root).desk().halt().runningDeadline();
        List<Calls.Call> late = HoldUps.of(root, transaction);
        String stem = root.id() + "/" + deadline + "/";
        database.later(
                "delete from notices where game = ? and type = 'deadline-near' and not (id = any (string_to_array(?, ',')))",
                root.id(),
                late.stream().map(call -> id(stem + call.task().seat())).collect(Collectors.joining(",")));
        for (Calls.Call call : late) {
            Duration quarter = Duration.between(transaction.now(), deadline).dividedBy(4);
            Instant due =
                    requireNonNull(deadline).minus(quarter.compareTo(LONGEST_WARNING) < 0 ? quarter : LONGEST_WARNING);
            add(transaction, stem + call.task().seat(), new Owed(Notice.Type.DEADLINE_NEAR, root, call.task()), due);
        }
    }

    /** Takes the notice that has been due longest. A subscription has one under way at most, so a slow receiver holds one thread. */
    Optional<Delivery> claim(Set<Channel> channels, Instant now) {
        return database.one(
                """
                with next as (
                    select notices.* from notices join subscriptions using (game, seat, channel)
                    where due_at <= ? and resume_at <= ? and channel = any (string_to_array(?, ','))
                      and state = case type when 'confirmation' then 'unconfirmed' else 'active' end
                    order by due_at limit 1 for no key update skip locked)
                update subscriptions set resume_at = ? from next
                where (next.game, next.seat, next.channel) = (subscriptions.game, subscriptions.seat, subscriptions.channel)
                returning next.*, address, format, secret""",
                row -> new Delivery(
                        row.getString("id"),
                        Notice.parse(row.getString("body"), row.getString("seat_name")),
                        row.getString("game"),
                        Database.word(row, "channel", Channel.class).orElseThrow(),
                        row.getString("address"),
                        Database.word(row, "format", WebhookFormat.class).orElse(null),
                        row.getString("secret"),
                        row.getInt("attempts")),
                now,
                now,
                channels.stream().map(Words::of).collect(Collectors.joining(",")),
                now.plus(LEASE));
    }

    /** Whether it arrived or was given up. */
    void remove(Delivery delivery) {
        // A reminder's row stays until its deadline moves, so that it isn't stored and sent again.
        database.update(
                delivery.notice().type() == Notice.Type.DEADLINE_NEAR
                        ? "update notices set due_at = 'infinity', attempts = 0 where id = ? and channel = ?"
                        : "delete from notices where id = ? and channel = ?",
                delivery.id(),
                delivery.channel());
    }

    void retryAt(Delivery delivery, Instant time) {
        database.update(
                "update notices set attempts = attempts + 1, due_at = ? where id = ? and channel = ?",
                time,
                delivery.id(),
                delivery.channel());
    }

    /** Gives a subscription's failed notices a fresh start. */
    void retryNow(String root, Seat seat, Channel channel, Instant now) {
        database.update(
                "update notices set attempts = 0, due_at = ? where game = ? and seat = ? and channel = ? and attempts > 0 and isfinite(due_at)",
                now,
                root,
                seat,
                channel);
    }

    void clear(String root, Seat seat, Channel channel) {
        database.update("delete from notices where game = ? and seat = ? and channel = ?", root, seat, channel);
    }
}
