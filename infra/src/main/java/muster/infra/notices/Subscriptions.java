package muster.infra.notices;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import muster.game.Refusal;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.seats.Caller;
import muster.infra.seats.Tokens;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/**
 * Where each seat wants its notices, and how they are faring. A subscription ends with the main token that made it. It
 * changes under its game's lock, so that no command stores a notice for one that is going.
 */
public record Subscriptions(
        Store store, Database database, Tokens tokens, Outbox outbox, MailConsent consent, NoticeSettings settings) {
    public enum WebhookFormat {
        JSON,
        DISCORD
    }

    @Doc("Where to post a seat's notices.")
    public record WebhookSetup(
            String url,
            @Default("json") WebhookFormat format,

            @Doc(
                    "Whether to say that a letter has come. Left out, it is on for `json` and off for `discord`, whose channel others may read.")
            @Nullable
            Boolean letters,

            @Doc(
                    "Whether to tell of what other players can't see: a battle under fog, or a question put in secret. Left out, it is on for `json` and off for `discord`.")
            @Nullable
            Boolean secrets) {}

    public record Webhook(
            String url,
            WebhookFormat format,

            @Doc("Signs each `json` notice, as Standard Webhooks has it. It is told only now.")
            String secret) {}

    @Doc("Where to mail a seat's notices.")
    public record EmailSetup(@Range(max = 500) String address) {}

    @Doc(
            "Only an `active` one gets notices. An address is `unconfirmed` until its owner confirms, and `stopped` once he stops its mails. `rejected` means that the receiver has refused it for good. To start again, set it again.")
    public enum SubscriptionState {
        UNCONFIRMED,
        ACTIVE,
        STOPPED,
        REJECTED
    }

    @Doc("Why the last attempt at a delivery failed.")
    public record DeliveryFailure(
            @Doc("A sentence for the player.") String reason,
            @Doc("When the failures began.") Instant since,

            @Doc("Left out if no notice will be tried again.") @Nullable
            Instant nextAttempt) {}

    @Doc("A seat's webhook, or its e-mail address.")
    public record Subscription(
            @Doc("The URL, or the e-mail address.") String address,
            @Doc("A webhook's.") @Nullable WebhookFormat format,

            @Doc("Whether it is told that a letter has come.")
            boolean letters,

            @Doc("Whether it is told of a battle under fog, or a question put in secret.")
            boolean secrets,

            SubscriptionState state,

            @Doc("How many notices have fallen due, and are still to be delivered.")
            int waiting,

            @Nullable Instant lastDelivered,

            @Doc("Present while its notices are failing: until one is delivered, or it is set again.") @Nullable
            DeliveryFailure failure) {}

    @Doc("Where a seat's notices go, and whether they arrive.")
    public record NoticeStatus(
            @Doc("Whether the host has given a mail server.")
            boolean emailOffered,

            @Nullable Subscription webhook,
            @Nullable Subscription email) {}

    /** What was still to be delivered goes to the new URL, if that may be told it. */
    public Webhook putWebhook(Caller caller, GameRef<?> game, WebhookSetup setup) {
        String url = new AddressGuard(settings.allowPrivateWebhooks())
                .check(setup.url())
                .toString();
        String secret = WebhookSender.newSecret();
        boolean shared = setup.format() == WebhookFormat.DISCORD;
        boolean letters = requireNonNullElse(setup.letters(), !shared);
        boolean secrets = requireNonNullElse(setup.secrets(), !shared);
        return tokens.write(caller, game, transaction -> {
            database.update(
                    """
                    insert into subscriptions (game, seat, channel, holder, address, format, secret, letters, secrets, created_at)
                    values (?, ?, 'webhook', ?, ?, ?, ?, ?, ?, ?)
                    on conflict (game, seat, channel) do update set
                      (address, format, secret) = (excluded.address, excluded.format, excluded.secret),
                      (letters, secrets) = (excluded.letters, excluded.secrets),
                      (state, resume_at, delivered_at, failure, failing_since) = (default, default, null, null, null)""",
                    caller.game(),
                    caller.seat(),
                    caller.holder(),
                    url,
                    setup.format(),
                    secret,
                    letters,
                    secrets,
                    transaction.now());
            database.update(
                    "delete from notices where game = ? and seat = ? and channel = 'webhook' and (type = 'letter' and not ? or hidden and not ?)",
                    caller.game(),
                    caller.seat(),
                    letters,
                    secrets);
            outbox.retryNow(caller.game(), caller.seat(), Channel.WEBHOOK, transaction.now());
            outbox.updateReminders(transaction);
            return new Webhook(url, setup.format(), secret);
        });
    }

    /** An address that is confirmed, or has just been asked to confirm, isn't asked again. What has failed is tried again at once. */
    public Subscription putEmail(Caller caller, GameRef<?> game, EmailSetup setup) {
        Refusal.unless(
                settings.smtp() != null,
                "no-mail-server",
                "This server sends no e-mail. Its host can name a mail server with --smtp.");
        MailAddress address = MailAddress.parse(setup.address());
        return tokens.write(caller, game, transaction -> {
            int kept = database.update(
                    """
                    update subscriptions set failure = null, failing_since = null
                    where game = ? and seat = ? and channel = 'email' and lower(address) = lower(?)
                      and (state = 'active' or state = 'unconfirmed' and (
                        delivered_at is not null and created_at > ?
                        or created_at > ? and exists (select from notices where (game, seat, channel) = (subscriptions.game, subscriptions.seat, 'email'))))""",
                    caller.game(),
                    caller.seat(),
                    address.value(),
                    transaction.now().minus(MailConsent.REQUEST_INTERVAL),
                    transaction.now().minus(MailConsent.TIME_TO_CONFIRM));
            if (kept > 0) {
                outbox.retryNow(caller.game(), caller.seat(), Channel.EMAIL, transaction.now());
            } else {
                consent.request(transaction, caller, address);
            }
            return requireNonNull(find(caller, Channel.EMAIL));
        });
    }

    /** With all that was still to be delivered to it. */
    public void remove(Caller caller, GameRef<?> game, Channel channel) {
        tokens.write(
                caller,
                game,
                transaction -> database.update(
                        "delete from subscriptions where game = ? and seat = ? and channel = ?",
                        caller.game(),
                        caller.seat(),
                        channel));
    }

    public NoticeStatus status(Caller caller) {
        return new NoticeStatus(settings.smtp() != null, find(caller, Channel.WEBHOOK), find(caller, Channel.EMAIL));
    }

    private @Nullable Subscription find(Caller caller, Channel channel) {
        return database.one(
                        """
                select * from subscriptions, lateral (
                    select count(*) filter (where due_at <= ? or attempts > 0) as waiting,
                           min(greatest(due_at, resume_at)) filter (where attempts > 0) as next_attempt
                    from notices
                    where (game, seat, channel) = (subscriptions.game, subscriptions.seat, subscriptions.channel) and isfinite(due_at)) as outbox
                where game = ? and seat = ? and channel = ?""",
                        row -> new Subscription(
                                row.getString("address"),
                                Database.word(row, "format", WebhookFormat.class)
                                        .orElse(null),
                                row.getBoolean("letters"),
                                row.getBoolean("secrets"),
                                Database.word(row, "state", SubscriptionState.class)
                                        .orElseThrow(),
                                row.getInt("waiting"),
                                Database.time(row, "delivered_at"),
                                failure(row)),
                        store.now(),
                        caller.game(),
                        caller.seat(),
                        channel)
                .orElse(null);
    }

    private static @Nullable DeliveryFailure failure(ResultSet row) throws SQLException {
        Instant since = Database.time(row, "failing_since");
        return since == null
                ? null
                : new DeliveryFailure(row.getString("failure"), since, Database.time(row, "next_attempt"));
    }
}
