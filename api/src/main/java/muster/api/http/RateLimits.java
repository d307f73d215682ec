package muster.api.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.micronaut.core.annotation.Order;
import io.micronaut.core.order.Ordered;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.ResponseFilter;
import io.micronaut.http.annotation.ServerFilter;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import muster.game.Refusal;
import muster.game.form.Words;

/** Holds each token to its rate, and tells it what is left in the IETF's RateLimit headers. */
@ServerFilter(ServerFilter.MATCH_ALL_PATTERN)
@Order(Ordered.LOWEST_PRECEDENCE - 2) // Around Admission, so that its refusals have the headers too.
final class RateLimits {
    private static final String LEFT = "muster.requests-left";

    private final int limit;

    /** Each token's requests, in the second that starts with the first of them. */
    private final Cache<String, AtomicInteger> spent = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(1))
            .maximumSize(100_000)
            .build();

    RateLimits(Settings settings) {
        limit = settings.rateLimit();
    }

    void spend(HttpRequest<?> request, String hash) {
        if (limit == 0) {
            return;
        }
        int left = limit - spent.get(hash, fresh -> new AtomicInteger()).incrementAndGet();
        request.setAttribute(LEFT, Math.max(0, left));
        if (left < 0) {
            throw new Refusal(
                    Refusal.Ground.TOO_FAST,
                    "rate-limit",
                    "A token may make " + Words.count(limit, "request") + " a second. Wait, and send it again.");
        }
    }

    @ResponseFilter
    void tell(HttpRequest<?> request, MutableHttpResponse<?> reply) {
        if (request.getAttributes().getValue(LEFT) instanceof Integer left) {
            reply.header("RateLimit-Policy", "\"token\";q=" + limit + ";w=1")
                    .header("RateLimit", "\"token\";r=" + left + ";t=1");
        }
    }
}
