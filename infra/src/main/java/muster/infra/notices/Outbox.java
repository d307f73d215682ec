package muster.infra.notices;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import muster.game.Seeds;
import muster.game.form.Words;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.notices.Subscriptions.WebhookFormat;
import muster.infra.store.GameTransaction;
import muster.wire.Json;

/** The messages that are still to be delivered, by every channel. A notice is stored in the transaction of the entry that causes it. */
public record Outbox(Database database) {
    /** One player can cause another's notices at will. After a burst of mails, an address gets one in each interval. */
    static final Duration MAIL_INTERVAL = Duration.ofMinutes(15);

    private static final int MAIL_BURST = 20;

    /** When a subscription's quota next lets a notice go. What its holder has just asked for, such as a sign-in link, doesn't wait. */
    static final String WITHIN_QUOTA =
            "case when seat is not null then quota_full_at - interval '%s' else '-infinity' end"
                    .formatted(MAIL_INTERVAL.multipliedBy(MAIL_BURST - 1));

    /** A member with several keys to the seat is told once. The gap is for which of its holdings are told. */
    private static final String TELL = """
            insert into notices (id, holder, channel, game, seat, key, type, body, seat_name, due_at, hidden)
            select distinct on (holder, channel) ?, holder, channel, game, seat, key, ?, ?, ?, ?, ?
            from holdings held, lateral (
                select channel from subscriptions
                where holder = held.holder and state = 'active' and (letters or ?) and (secrets or ?) offset 0) as wanted
            where game = ? and seat = ? and %s
            order by holder, channel, key
            on conflict (holder, channel, id) do update
            set body = jsonb_set(notices.body::jsonb, '{data}', excluded.body::jsonb -> 'data'), hidden = excluded.hidden
            where notices.body::jsonb -> 'data' <> excluded.body::jsonb -> 'data'""";

    private static final String TELL_SEAT = TELL.formatted("coalesce(battle, game) = ?");

    private static final String TELL_GUESTS = TELL.formatted("""
            battle = ? and not exists (
                select from holdings where (game, seat, holder) = (held.game, held.seat, held.holder) and battle is null)""");

    private static final String CLAIM = """
            with next as (
                select notices.* from notices join subscriptions using (holder, channel)
                where due_at <= ? and greatest(resume_at, %s) <= ? and channel = any (string_to_array(?, ','))
                  and state = case type when 'confirmation' then 'unconfirmed' else 'active' end
                  and (position is null or not exists (
                    select from notices earlier where earlier.holder = notices.holder and earlier.position < notices.position))
                order by due_at, added_at limit 1 for no key update skip locked)
            update subscriptions set resume_at = ? from next
            where (next.holder, next.channel) = (subscriptions.holder, subscriptions.channel)
            returning next.*, address, format, secret, (select name is not null from holders where id = next.holder) as for_member""".formatted(WITHIN_QUOTA);

    private static final Duration LONGEST_WARNING = Duration.ofHours(12);

    /** How long a subscription is one thread's. If its server dies, another takes it up after this. */
    private static final Duration LEASE = Duration.ofMinutes(2);

    private static String id(String key) {
        return "msg_" + Seeds.sha256(key.getBytes(UTF_8)).substring(0, 32);
    }

    static String freshId() {
        return "msg_" + Seeds.randomHex(16);
    }

    /** For each subscription that takes it, of each of the seat's holders who may know it. One {@code key} is stored once. */
    void add(GameTransaction transaction, String key, Owed owed, Instant time) {
        Notice.Type type = owed.type();
        GameRef<?> game = owed.game();
        if (type != Notice.Type.DEADLINE_NEAR && type != Notice.Type.RERUN) {
            // Two such mails would say the same, so the newer takes the place of one that still waits.
            database.later(
                    "delete from notices where game = ? and seat = ? and channel = 'email' and type = ? and body::json -> 'data' ->> 'game' = ?",
                    game.root(),
                    owed.seat(),
                    type,
                    game.id());
        }
        boolean hidden = owed.hidden(transaction);
        if (!owed.forGuestsOnly()) {
            tell(TELL_SEAT, game.rootRef(), key, owed.notice(transaction, time, false), hidden);
        }
        if (!game.isRoot() && transaction.hasSubscribedGuests()) {
            tell(TELL_GUESTS, game, key, owed.notice(transaction, time, true), hidden);
        }
    }

    /** @param opened the game that the holdings lead to */
    private void tell(String sql, GameRef<?> opened, String key, Notice notice, boolean hidden) {
        database.later(
                sql,
                id(key),
                notice.type(),
                notice.stored(),
                notice.seatName(),
                notice.time(),
                hidden,
                notice.type() != Notice.Type.LETTER,
                !hidden,
                opened.root(),
                notice.seat(),
                opened.id());
    }

    /** A message about no game. It takes the place of any like it that still waits. */
    void add(String holder, Channel channel, Message.OwnType type, Instant now) {
        database.update("delete from notices where holder = ? and channel = ? and type = ?", holder, channel, type);
        database.update(
                "insert into notices (id, holder, channel, type, body, due_at) values (?, ?, ?, ?, ?, ?)",
                freshId(),
                holder,
                channel,
                type,
                Json.text(Json.object()
                        .put("timestamp", now.truncatedTo(ChronoUnit.MILLIS).toString())),
                now);
    }

    /** A page of a feed, which is delivered in this order. */
    void add(String holder, List<FeedDelivery> posts) {
        for (int position = 0; position < posts.size(); position++) {
            FeedDelivery post = posts.get(position);
            FeedDelivery.Data data = post.data();
            database.later(
                    "insert into notices (id, holder, channel, game, position, type, body, due_at) values (?, ?, 'webhook', ?, ?, 'feed', ?, ?)",
                    // With its time, since another item takes its id if the database goes back.
                    id(data.game() + "/feed/" + data.item().id() + "/"
                            + data.item().time()),
                    holder,
                    data.game(),
                    position,
                    Json.text(GameRef.CAMPAIGNS.wire().write(post)),
                    post.timestamp());
        }
    }

    /** Each seat that the deadline waits for has one reminder. It lapses when the seat has answered, or the deadline has moved. */
    void updateReminders(GameTransaction transaction) {
        GameRef<?> root = transaction.root();
        Instant deadline = transaction.head(root).desk().halt().runningDeadline();
        List<Calls.Call> late = HoldUps.of(root, transaction);
        Function<Calls.Call, String> key =
                call -> call.game().id() + "/" + deadline + "/" + call.task().seat();
        database.later(
                "delete from notices where game = ? and type = 'deadline-near' and not (id = any (string_to_array(?, ',')))",
                root.id(),
                late.stream().map(call -> id(key.apply(call))).collect(Collectors.joining(",")));
        for (Calls.Call call : late) {
            Duration quarter = Duration.between(transaction.now(), deadline).dividedBy(4);
            Instant due =
                    requireNonNull(deadline).minus(quarter.compareTo(LONGEST_WARNING) < 0 ? quarter : LONGEST_WARNING);
            add(transaction, key.apply(call), new Owed(Notice.Type.DEADLINE_NEAR, call.game(), call.task()), due);
        }
    }

    /** Takes the notice that has been due longest. A subscription has one under way at most, so a slow receiver holds one thread. */
    Optional<Delivery> claim(Set<Channel> channels, Instant now) {
        return database.one(
                CLAIM,
                row -> new Delivery(
                        row.getString("id"),
                        Message.read(row),
                        row.getString("holder"),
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
                delivery.message() instanceof Notice notice && notice.type() == Notice.Type.DEADLINE_NEAR
                        ? "update notices set due_at = 'infinity', attempts = 0 where (holder, channel, id) = (?, ?, ?)"
                        : "delete from notices where (holder, channel, id) = (?, ?, ?)",
                delivery.holder(),
                delivery.channel(),
                delivery.id());
    }

    void retryAt(Delivery delivery, Instant time) {
        database.update(
                "update notices set attempts = attempts + 1, due_at = ? where (holder, channel, id) = (?, ?, ?)",
                time,
                delivery.holder(),
                delivery.channel(),
                delivery.id());
    }

    /** Gives a subscription's failed messages a fresh start. */
    void retryNow(String holder, Channel channel, Instant now) {
        database.update(
                "update notices set attempts = 0, due_at = ? where holder = ? and channel = ? and attempts > 0 and isfinite(due_at)",
                now,
                holder,
                channel);
    }

    void clear(String holder, Channel channel) {
        database.update("delete from notices where holder = ? and channel = ?", holder, channel);
    }

    /** Whom a delivery is for, as the host's log says it. */
    String recipient(Delivery delivery) {
        if (delivery.message() instanceof FeedPost post) {
            return "the feed of game " + post.game();
        }
        return database.one(
                        "select seat, game from holdings join holders on id = holder where holder = ? and holders.name is null",
                        row -> "the seat '" + row.getString(1) + "' of game " + row.getString(2),
                        delivery.holder())
                .orElse("the member " + delivery.holder());
    }
}
