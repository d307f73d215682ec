package muster.api.openapi;

import com.fasterxml.jackson.databind.node.ObjectNode;
import muster.infra.games.GameRef;
import muster.infra.notices.FeedDelivery;
import muster.infra.notices.Notice;
import muster.infra.notices.TestNotice;
import muster.wire.Schemas;

/** The requests that Muster itself sends, to a webhook whose format is {@code json}. */
final class Webhooks {
    private final ObjectNode webhooks;
    private final Schemas schemas;

    private Webhooks(ObjectNode webhooks, Schemas schemas) {
        this.webhooks = webhooks;
        this.schemas = schemas;
    }

    static void write(ObjectNode webhooks, Schemas schemas) {
        Webhooks writer = new Webhooks(webhooks, schemas);
        writer.write(
                "notice",
                "A game needs a player, or has news for him",
                "Sent to a seat's or a member's webhook. It says what kind of thing has happened, and holds no token.",
                Notice.Body.class);
        writer.write(
                "testNotice",
                "A player has asked for a test",
                "Sent to a seat's or a member's webhook. It is about no game.",
                TestNotice.Body.class);
        writer.write(
                "feedItem",
                "A game's feed has a new item",
                "Sent to the feed's webhook, one item at a time and in the feed's order.",
                FeedDelivery.class);
    }

    private void write(String name, String summary, String about, Class<?> body) {
        ObjectNode post = webhooks.putObject(name)
                .putObject("post")
                .put("operationId", name)
                .put("summary", summary)
                .put("description", about + " It is delivered at least once, and signed as Standard Webhooks has it.");
        post.putArray("tags").add("Webhooks");
        post.putArray("security");
        header(post, "webhook-id", "The same for each attempt, so that you can pass over a repeat.");
        header(post, "webhook-timestamp", "When this attempt was made, in seconds since 1970.");
        header(
                post,
                "webhook-signature",
                "`v1,` and then the base64 of the HMAC-SHA256 of `ID.TIMESTAMP.BODY`. The key is what follows `whsec_` in the webhook's `secret`, decoded from base64.");
        post.putObject("requestBody")
                .put("required", true)
                .putObject("content")
                .putObject("application/json")
                .set("schema", GameRef.CAMPAIGNS.wire().schema(body, schemas));
        ObjectNode replies = post.putObject("responses");
        replies.putObject("2XX").put("description", "It is delivered.");
        replies.putObject("410").put("description", "The webhook gets nothing more until it is set again.");
        replies.putObject("429").put("description", "It is sent again after `Retry-After`, or else a minute.");
        replies.putObject("default").put("description", "It is sent again, for about four days.");
    }

    private static void header(ObjectNode post, String name, String description) {
        PathWriter.parameter(post, name, "header", String.class)
                .put("required", true)
                .put("description", description);
    }
}
