package muster.infra.notices;

import java.util.Optional;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.infra.db.Database;
import muster.infra.feed.GameFeed;
import muster.infra.games.GameRef;
import muster.infra.notices.Subscriptions.Subscription;
import muster.infra.notices.Subscriptions.Webhook;
import muster.infra.notices.Subscriptions.WebhookFormat;
import muster.infra.notices.Subscriptions.WebhookSetup;
import muster.infra.seats.Holdings;
import muster.infra.seats.Managers;
import muster.infra.seats.Token;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** Where each game's feed is posted. The webhook is the game's, and outlasts whoever set it. With no token, the host asks. */
public record FeedWebhooks(
        Store store, Database database, Managers managers, Holdings holdings, Subscriptions subscriptions) {
    @Doc("Where to post a game's feed.")
    public record FeedWebhookSetup(
            String url, @Default("json") WebhookFormat format) {}

    @Doc("Where a game's feed is posted, and whether it arrives.")
    public record FeedWebhookStatus(
            @Doc("Left out if the feed isn't sent. Its `letters` and `secrets` are always false.") @Nullable
            Subscription webhook) {}

    public FeedWebhookStatus status(@Nullable Token manager, GameRef<?> game) {
        managers.requirePublisher(manager, game);
        return new FeedWebhookStatus(holder(game)
                .map(holder -> subscriptions.find(holder, Channel.WEBHOOK))
                .orElse(null));
    }

    /** A new webhook, or one that was rejected, starts with what happens next. Any other goes on where it was. */
    public Webhook put(@Nullable Token manager, GameRef<?> game, FeedWebhookSetup setup) {
        managers.requirePublisher(manager, game);
        String end = new GameFeed(store).end(game);
        return managers.publish(manager, game, transaction -> {
            database.update("""
                    delete from holders where id = (
                        select holder from feed_webhooks join subscriptions using (holder) where game = ? and state <> 'active')""", game.id());
            String holder = holder(game).orElseGet(() -> start(game, end));
            return subscriptions.storeWebhook(holder, new WebhookSetup(setup.url(), setup.format(), false, false));
        });
    }

    /** With all that was still to be posted. */
    public void remove(@Nullable Token manager, GameRef<?> game) {
        managers.publish(
                manager,
                game,
                transaction -> database.update(
                        "delete from holders where id = (select holder from feed_webhooks where game = ?)", game.id()));
    }

    private String start(GameRef<?> game, String cursor) {
        String holder = holdings.newHolder(null);
        database.update("insert into feed_webhooks values (?, ?, ?)", game.id(), holder, cursor);
        return holder;
    }

    private Optional<String> holder(GameRef<?> game) {
        return database.one("select holder from feed_webhooks where game = ?", row -> row.getString(1), game.id());
    }
}
