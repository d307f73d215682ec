package muster.infra.notices;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import muster.game.Refusal;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.infra.db.Database;
import muster.infra.seats.Token;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** Where each holder wants the notices of all that he holds, and how they are faring. A subscription ends with its holder. */
public record Subscriptions(
        Store store,
        Database database,
        Subscribers subscribers,
        Outbox outbox,
        MailConsent consent,
        NoticeSettings settings) {
    public enum WebhookFormat {
        JSON,
        DISCORD
    }

    @Doc("Where to post a seat's or a member's notices.")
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

    @Doc("Where to mail a seat's or a member's notices.")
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

    @Doc("A webhook, or an e-mail address.")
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

    @Doc("Where a seat's or a member's notices go, and whether they arrive.")
    public record NoticeStatus(
            @Doc("Whether the host has given a mail server.")
            boolean emailOffered,

            @Nullable Subscription webhook,
            @Nullable Subscription email,

            @Doc("A member's user id in Discord, if he has given it.") @Nullable
            String discord) {}

    public Webhook putWebhook(Token token, WebhookSetup setup) {
        Webhook webhook = subscribers.change(token, () -> storeWebhook(token.holder(), setup));
        subscribers.remind(token.holder());
        return webhook;
    }

    /** What was still to be delivered goes to the new URL, if that may be told it. */
    Webhook storeWebhook(String holder, WebhookSetup setup) {
        String url = new AddressGuard(settings.allowPrivateWebhooks())
                .check(setup.url())
                .toString();
        String secret = WebhookSender.newSecret();
        boolean shared = setup.format() == WebhookFormat.DISCORD;
        boolean letters = requireNonNullElse(setup.letters(), !shared);
        boolean secrets = requireNonNullElse(setup.secrets(), !shared);
        database.update("""
                insert into subscriptions (holder, channel, address, format, secret, letters, secrets, created_at)
                values (?, 'webhook', ?, ?, ?, ?, ?, ?)
                on conflict (holder, channel) do update set
                  (address, format, secret) = (excluded.address, excluded.format, excluded.secret),
                  (letters, secrets) = (excluded.letters, excluded.secrets),
                  (state, resume_at, delivered_at, failure, failing_since) = (default, default, null, null, null)""", holder, url, setup.format(), secret, letters, secrets, store.now());
        database.update(
                "delete from notices where holder = ? and channel = 'webhook' and (type = 'letter' and not ? or hidden and not ?)",
                holder,
                letters,
                secrets);
        outbox.retryNow(holder, Channel.WEBHOOK, store.now());
        return new Webhook(url, setup.format(), secret);
    }

    /** An address that is confirmed, or has just been asked to confirm, isn't asked again. What has failed is tried again at once. */
    public Subscription putEmail(Token token, EmailSetup setup) {
        settings.requireMail();
        MailAddress address = MailAddress.parse(setup.address());
        String holder = token.holder();
        return subscribers.change(token, () -> {
            Instant now = store.now();
            int kept = database.update(
                    """
                    update subscriptions set failure = null, failing_since = null
                    where holder = ? and channel = 'email' and lower(address) = lower(?)
                      and (state = 'active' or state = 'unconfirmed' and (
                        delivered_at is not null and created_at > ?
                        or created_at > ? and exists (select from notices where (holder, channel) = (subscriptions.holder, 'email'))))""",
                    holder,
                    address.value(),
                    now.minus(MailLimits.INTERVAL),
                    now.minus(MailConsent.TIME_TO_CONFIRM));
            if (kept > 0) {
                outbox.retryNow(holder, Channel.EMAIL, now);
            } else {
                consent.request(holder, address);
            }
            return requireNonNull(find(holder, Channel.EMAIL));
        });
    }

    /** With all that was still to be delivered to it. */
    public void remove(Token token, Channel channel) {
        subscribers.change(token, () -> {
            if (channel == Channel.EMAIL) {
                consent.end(token.holder());
            } else {
                database.update("delete from subscriptions where holder = ? and channel = ?", token.holder(), channel);
            }
            return true;
        });
    }

    /** By each of his channels that is active. */
    public void test(Token token) {
        Instant now = store.now();
        database.transaction(() -> {
            new OwnRequests(database).spend(token.holder(), now);
            List<Channel> channels = database.list(
                    "select channel from subscriptions where holder = ? and state = 'active'",
                    row -> Database.word(row, "channel", Channel.class).orElseThrow(),
                    token.holder());
            Refusal.unless(
                    !channels.isEmpty(),
                    "nowhere-to-send",
                    "There is nowhere to send it. Set a webhook, or give an e-mail address and confirm it.");
            channels.forEach(channel -> outbox.add(token.holder(), channel, Message.OwnType.TEST, now));
            return true;
        });
    }

    public NoticeStatus status(Token token) {
        String holder = token.holder();
        return new NoticeStatus(
                settings.smtp() != null,
                find(holder, Channel.WEBHOOK),
                find(holder, Channel.EMAIL),
                new DiscordIds(database).of(holder).orElse(null));
    }

    @Nullable
    Subscription find(String holder, Channel channel) {
        return database.one(
                        """
                select * from subscriptions, lateral (
                    select count(*) filter (where due_at <= ? or attempts > 0) as waiting,
                           min(greatest(due_at, resume_at, %s)) filter (where attempts > 0) as next_attempt
                    from notices
                    where (holder, channel) = (subscriptions.holder, subscriptions.channel) and isfinite(due_at)) as outbox
                where holder = ? and channel = ?""".formatted(Outbox.WITHIN_QUOTA),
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
                        holder,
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
