package muster.infra.notices;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Seeds;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.notices.Subscriptions.SubscriptionState;
import muster.infra.seats.Caller;
import muster.infra.store.GameTransaction;
import muster.infra.store.Store;

/** An address's owner decides what it gets: he is asked, confirms and stops by the links in its mails, with no seat. */
public record MailConsent(Store store, Database database, Outbox outbox) {
    static final Duration TIME_TO_CONFIRM = Duration.ofDays(7);

    /** The least time between two requests to one mailbox, from any game. */
    static final Duration REQUEST_INTERVAL = Duration.ofHours(1);

    /** How long an unanswered or refused request counts against its mailbox. */
    private static final Duration MEMORY = Duration.ofDays(30);

    private static final int MOST_FOR_A_MAILBOX = 3;
    private static final int MOST_FOR_A_SEAT_IN_A_DAY = 5;

    /** The subscription that a mail's link is for. {@code expired} says that it is too late to confirm. */
    public record Link(
            GameRef<?> game, String gameName, Seat seat, String address, SubscriptionState state, boolean expired) {}

    private record Request(Instant time, boolean declined) {}

    /** Makes an unconfirmed subscription in the place of the seat's present one, and sends the one mail that asks. */
    void request(GameTransaction transaction, Caller caller, MailAddress address) {
        Instant now = transaction.now();
        requireWithinLimits(caller, address, now);
        String secret = Seeds.randomHex(16);
        database.update(
                "delete from subscriptions where game = ? and seat = ? and channel = 'email'",
                caller.game(),
                caller.seat());
        database.update(
                "insert into subscriptions (game, seat, channel, holder, address, secret, state, created_at) values (?, ?, 'email', ?, ?, ?, 'unconfirmed', ?)",
                caller.game(),
                caller.seat(),
                caller.holder(),
                address.value(),
                secret,
                now);
        database.update(
                "insert into confirmation_requests values (?, ?, ?, ?)",
                address.mailbox(),
                caller.game(),
                caller.seat(),
                now);
        outbox.add(transaction, secret, new Owed(Notice.Type.CONFIRMATION, transaction.root(), caller.seat()), now);
    }

    private void requireWithinLimits(Caller caller, MailAddress address, Instant now) {
        // Two games, each under its own lock, may ask for one mailbox at once.
        database.one("select pg_advisory_xact_lock(hashtext(?))", row -> true, address.mailbox());
        database.update("delete from confirmation_requests where requested_at <= ?", now.minus(MEMORY));
        List<Request> earlier = database.list(
                "select requested_at, declined from confirmation_requests where mailbox = ?",
                row -> new Request(requireNonNull(Database.time(row, "requested_at")), row.getBoolean("declined")),
                address.mailbox());
        Refusal.unless(
                earlier.size() < MOST_FOR_A_MAILBOX && earlier.stream().noneMatch(Request::declined),
                "too-many-confirmations",
                "That address has refused a request to confirm, or has left " + MOST_FOR_A_MAILBOX
                        + " unanswered. It gets no more for up to " + MEMORY.toDays() + " days.");
        Refusal.unless(
                earlier.stream()
                        .noneMatch(
                                request -> request.time().plus(REQUEST_INTERVAL).isAfter(now)),
                "too-many-confirmations",
                "That address was asked to confirm less than an hour ago. Confirm that mail first, or try again in an hour.");
        int bySeat = database.one(
                        "select count(*) from confirmation_requests where game = ? and seat = ? and requested_at > ?",
                        row -> row.getInt(1),
                        caller.game(),
                        caller.seat(),
                        now.minus(Duration.ofDays(1)))
                .orElseThrow();
        Refusal.unless(
                bySeat < MOST_FOR_A_SEAT_IN_A_DAY,
                "too-many-confirmations",
                "This seat has sent " + MOST_FOR_A_SEAT_IN_A_DAY
                        + " requests in a day that nobody confirmed. Try again tomorrow.");
    }

    /** It changes nothing, since mail scanners follow every link. */
    public Optional<Link> find(String secret) {
        if (!secret.matches("[0-9a-f]{32}")) {
            return Optional.empty();
        }
        return database.one(
                """
                select game, kind, name, seat, address, state, subscriptions.created_at <= ? as expired
                from subscriptions join games on games.id = game where channel = 'email' and secret = ?""",
                row -> new Link(
                        GameRef.stored(row.getString("kind"), row.getString("game")),
                        row.getString("name"),
                        new Seat(row.getString("seat")),
                        row.getString("address"),
                        Database.word(row, "state", SubscriptionState.class).orElseThrow(),
                        row.getBoolean("expired")),
                store.now().minus(TIME_TO_CONFIRM),
                secret);
    }

    /** Gives the subscription as it then stands. One that was stopped stays so. */
    public Optional<Link> confirm(String secret) {
        return change(secret, (transaction, link) -> {
            if (link.state() == SubscriptionState.UNCONFIRMED && !link.expired()) {
                enter(link, SubscriptionState.ACTIVE);
                database.update(
                        "delete from confirmation_requests where mailbox = ?",
                        new MailAddress(link.address()).mailbox());
                if (!transaction.deleted()) {
                    outbox.updateReminders(transaction);
                }
            }
        });
    }

    /** For an address that never confirmed, it also refuses further requests from any game. */
    public Optional<Link> stop(String secret) {
        return change(secret, (transaction, link) -> {
            if (link.state() == SubscriptionState.UNCONFIRMED) {
                database.update(
                        "insert into confirmation_requests values (?, ?, ?, ?, true)",
                        new MailAddress(link.address()).mailbox(),
                        link.game().id(),
                        link.seat(),
                        transaction.now());
            }
            enter(link, SubscriptionState.STOPPED);
        });
    }

    /** Under the game's lock, so that no command stores a notice for the subscription as it was. */
    private Optional<Link> change(String secret, BiConsumer<GameTransaction, Link> work) {
        return find(secret)
                .flatMap(seen -> store.write(seen.game(), transaction -> {
                    find(secret).ifPresent(link -> work.accept(transaction, link));
                    return find(secret);
                }));
    }

    private void enter(Link link, SubscriptionState state) {
        database.update(
                "update subscriptions set state = ?, delivered_at = null, failure = null, failing_since = null where game = ? and seat = ? and channel = 'email'",
                state,
                link.game().id(),
                link.seat());
        outbox.clear(link.game().id(), link.seat(), Channel.EMAIL);
    }
}
