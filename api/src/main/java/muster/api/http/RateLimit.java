package muster.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import muster.game.Refusal;
import muster.game.Seeds;
import muster.game.form.Words;

/** So many requests for each token, in the second that starts with the first of them. */
final class RateLimit {
    private final int perSecond;
    private final Cache<String, AtomicInteger> spent = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(1))
            .maximumSize(100_000)
            .build();

    RateLimit(int perSecond) {
        this.perSecond = perSecond;
    }

    void spend(String token) {
        if (perSecond > 0
                && spent.get(Seeds.sha256(token.getBytes(UTF_8)), fresh -> new AtomicInteger())
                                .incrementAndGet()
                        > perSecond) {
            throw new Refusal(
                    Refusal.Ground.TOO_FAST,
                    "rate-limit",
                    "A token may make " + Words.count(perSecond, "request") + " a second. Wait, and send it again.");
        }
    }
}
