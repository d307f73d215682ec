package muster.infra.notices;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import muster.game.Refusal;
import muster.infra.db.Database;
import muster.infra.feed.FeedPage;
import muster.infra.feed.GameFeed;
import muster.infra.games.GameRef;
import muster.infra.store.Store;

/**
 * Puts the new items of each feed that has a webhook in the outbox. A feed is read from the index, which no command may
 * search, so this runs in the background. A page is stored with the move of its cursor, so each item is stored once.
 */
public record FeedCollector(Store store, Database database, Outbox outbox, NoticeSettings settings) {
    /** A page is taken only when the last has been posted, so a failing webhook has no more rows than this. */
    private static final int PAGE = 100;

    private static final String BEHIND = """
            select game, kind, holder, cursor, version
            from feed_webhooks join subscriptions using (holder), lateral (select * from games where id = game offset 0) as games
            where state = 'active' and not deleted and seen is distinct from version
              and not exists (select from notices where notices.holder = feed_webhooks.holder)""";

    /** {@code version} is read before the feed is, so a later change is never taken as seen. */
    private record Behind(GameRef<?> game, String holder, String cursor, long version) {}

    /** One feed's failure doesn't hold up the others. */
    public void collect() {
        List<Behind> feeds = database.list(
                BEHIND,
                row -> new Behind(
                        GameRef.stored(row.getString("kind"), row.getString("game")),
                        row.getString("holder"),
                        row.getString("cursor"),
                        row.getLong("version")));
        RuntimeException failure = null;
        for (Behind feed : feeds) {
            try {
                collect(feed);
            } catch (Refusal unreadable) {
                // A broken log. It is tried again when the game next changes.
                markSeen(feed);
            } catch (RuntimeException e) {
                failure = e;
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    private void collect(Behind feed) {
        GameFeed reader = new GameFeed(store);
        FeedPage page = reader.after(feed.game(), feed.cursor(), PAGE);
        if (page.items().isEmpty()) {
            markSeen(feed);
            return;
        }
        String kind = feed.game().kind().name();
        String id = feed.game().id();
        String name = reader.title(feed.game());
        String link = Notice.link(settings.publicUrl(), kind, id);
        Instant now = store.now().truncatedTo(ChronoUnit.MILLIS);
        List<FeedDelivery> posts = page.items().stream()
                .map(item -> new FeedDelivery("feed", now, new FeedDelivery.Data(kind, id, name, link, item)))
                .toList();
        database.transaction(() -> {
            // Removing the webhook takes this lock first too.
            database.any("select from holders where id = ? for key share", feed.holder());
            // Another server may have taken the page, or the game may have been deleted.
            int moved = database.update(
                    "update feed_webhooks set cursor = ? where holder = ? and cursor = ? and not (select deleted from games where id = game)",
                    page.next(),
                    feed.holder(),
                    feed.cursor());
            if (moved > 0) {
                outbox.add(feed.holder(), posts);
            }
            return moved;
        });
    }

    private void markSeen(Behind feed) {
        database.update(
                "update feed_webhooks set seen = ? where holder = ? and cursor = ?",
                feed.version(),
                feed.holder(),
                feed.cursor());
    }
}
