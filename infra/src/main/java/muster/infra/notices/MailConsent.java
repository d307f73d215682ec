package muster.infra.notices;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import muster.game.Seeds;
import muster.infra.db.Database;
import muster.infra.notices.Subscriptions.SubscriptionState;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** An address's owner decides what it gets: he is asked, confirms and stops by the links in its mails, with no token. */
public record MailConsent(Store store, Database database, Outbox outbox, Subscribers subscribers) {
    static final Duration TIME_TO_CONFIRM = Duration.ofDays(7);

    /**
     * The subscription that a mail's link is for.
     *
     * @param name the member's, or else that of the seat's game
     * @param seat a member's subscription has none
     * @param expired whether it is too late to confirm
     */
    public record Link(
            String holder,
            String name,
            @Nullable String seat,
            String address,
            SubscriptionState state,
            boolean expired) {}

    /** Makes an unconfirmed subscription in the place of the holder's present one, and sends the one mail that asks. */
    void request(String holder, MailAddress address) {
        Instant now = store.now();
        new MailLimits(database).spendOnConfirmation(holder, address, now);
        end(holder);
        database.update(
                "insert into subscriptions (holder, channel, address, secret, state, created_at) values (?, 'email', ?, ?, 'unconfirmed', ?)",
                holder,
                address.value(),
                Seeds.randomHex(16),
                now);
        outbox.add(holder, Channel.EMAIL, Message.OwnType.CONFIRMATION, now);
    }

    /** With the sign-in links that have been mailed to it. */
    void end(String holder) {
        database.update("delete from subscriptions where holder = ? and channel = 'email'", holder);
        MailSignIns.endLinks(database, holder);
    }

    /** It changes nothing, since mail scanners follow every link. */
    public Optional<Link> find(String secret) {
        if (!secret.matches("[0-9a-f]{32}")) {
            return Optional.empty();
        }
        return database.one(
                """
                select subscriptions.holder, coalesce(holders.name, games.name) as name, seat, address, state,
                  subscriptions.created_at <= ? as expired
                from subscriptions join holders on holders.id = subscriptions.holder
                  left join holdings on holdings.holder = holders.id and holders.name is null
                  left join games on games.id = holdings.game
                where channel = 'email' and secret = ?""",
                row -> new Link(
                        row.getString("holder"),
                        row.getString("name"),
                        row.getString("seat"),
                        row.getString("address"),
                        Database.word(row, "state", SubscriptionState.class).orElseThrow(),
                        row.getBoolean("expired")),
                store.now().minus(TIME_TO_CONFIRM),
                secret);
    }

    /** Gives the subscription as it then stands. One that was stopped stays so. */
    public Optional<Link> confirm(String secret) {
        Optional<Link> after = change(secret, link -> {
            if (link.state() == SubscriptionState.UNCONFIRMED && !link.expired()) {
                enter(link, SubscriptionState.ACTIVE);
                new MailLimits(database).confirmed(new MailAddress(link.address()));
            }
        });
        after.filter(link -> link.state() == SubscriptionState.ACTIVE)
                .ifPresent(link -> subscribers.remind(link.holder()));
        return after;
    }

    /** For an address that never confirmed, it also refuses further requests from any game. */
    public Optional<Link> stop(String secret) {
        return change(secret, link -> {
            if (link.state() == SubscriptionState.UNCONFIRMED) {
                new MailLimits(database).declined(link.holder(), new MailAddress(link.address()), store.now());
            }
            enter(link, SubscriptionState.STOPPED);
        });
    }

    private Optional<Link> change(String secret, Consumer<Link> work) {
        return find(secret)
                .flatMap(seen -> subscribers.change(seen.holder(), () -> {
                    find(secret).ifPresent(work);
                    return find(secret);
                }));
    }

    private void enter(Link link, SubscriptionState state) {
        database.update(
                "update subscriptions set state = ?, delivered_at = null, failure = null, failing_since = null where holder = ? and channel = 'email'",
                state,
                link.holder());
        outbox.clear(link.holder(), Channel.EMAIL);
    }
}
