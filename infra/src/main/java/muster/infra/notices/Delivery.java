package muster.infra.notices;

import muster.infra.notices.Subscriptions.WebhookFormat;
import org.jspecify.annotations.Nullable;

/**
 * A message from the outbox, with where it is to go.
 *
 * @param holder whose subscription it is
 * @param secret signs a webhook's message, or goes in a mail's links
 * @param attempts how many have failed so far
 */
record Delivery(
        String id,
        Message message,
        String holder,
        Channel channel,
        String address,
        @Nullable WebhookFormat format,
        String secret,
        int attempts) {
    Delivery saying(String newId, Message other) {
        return new Delivery(newId, other, holder, channel, address, format, secret, attempts);
    }
}
